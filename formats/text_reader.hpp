#pragma once

#include <deque>

#include "formats/games/json.hpp"
#include "formats/loose_reader.hpp"
#include "formats/named/table.hpp"
#include "formats/record_stream.hpp"

namespace outflank::formats {

/// Tells the format of each record of a text by how it starts, so one text may mix them.
class TextReader final : public RecordStream {
public:
    TextReader(TextSource source, Rules rules)
        : source_{std::move(source)}, rules_{rules}, loose_{source_, rules} {}

    [[nodiscard]] std::optional<Record> next() override;
    [[nodiscard]] bool needs_a_record() const override { return true; }

private:
    /// Moves the cursor on. Nothing if what it passed was no record.
    std::optional<Record> read_here();
    std::optional<Record> read_bracketed(const TextLine& before);

    TextSource source_;
    Rules rules_;
    LooseReader loose_;
    Place start_;
    std::optional<NamedColumns> table_;
    std::deque<JsonRecord> queued_;
    bool in_long_line_ = false;
    bool is_finished_ = false;
};

}  // namespace outflank::formats
