#pragma once

#include "formats/context.hpp"
#include "formats/lines/line.hpp"
#include "formats/record_stream.hpp"

namespace outflank::formats {

/// Tells the format of each record of a text by how it starts, so one text may mix them.
class TextReader final : public RecordStream {
public:
    TextReader(TextSource source, Rules rules)
        : source_{std::move(source)}, context_{.rules = rules} {}

    [[nodiscard]] std::optional<Record> next() override;
    [[nodiscard]] bool needs_a_record() const override { return true; }

private:
    /// Moves the cursor on. Nothing if what it passed was no record.
    std::optional<Record> read_here();
    std::optional<Record> read_line();
    void pass_over(const TextLine& line);
    void close_record();

    TextSource source_;
    ReadingContext context_;
    Place start_;
    bool in_long_line_ = false;
    bool is_finished_ = false;
};

}  // namespace outflank::formats
