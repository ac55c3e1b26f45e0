#pragma once

#include <deque>

#include "formats/games/json.hpp"
#include "formats/sighting.hpp"

namespace outflank::formats {

/// Tells the format of each record of a text by how it starts, so one text may mix them. Boards,
/// diagrams, move lists and links have no brackets to say where they end. The lines between those
/// go to the record that they are about, so none is passed over.
class TextReader {
public:
    TextReader(ByteSource bytes, std::string name, Rules rules)
        : source_{std::move(bytes)}, name_{std::move(name)}, rules_{rules} {}

    /// Nothing at the end. Throws `Refusal`.
    [[nodiscard]] std::optional<Record> next();

private:
    /// Each moves the cursor on, and gives nothing if what it passed was no record.
    std::optional<Record> read_here();
    std::optional<Record> read_bracketed(const TextLine& before);
    std::optional<Record> read_loose();

    /// The cursor's line.
    const Sighting& here();
    /// Adds the cursor's line to those of a record, unless it starts one.
    bool take_words(Fields& record);
    /// Adds the board or moves that start at the cursor. A fault waits until the record's lines are
    /// all taken, so that one record is one refusal.
    void take_play(Fields& record);
    Fields take_first_lines(const Sighting& first);
    /// Adds the lines under a record, but for those that are about the next one.
    void take_lines_below(Fields& record);
    /// What has been said about the side to move, for a record that has a form of its own.
    Fields take_sides();

    [[nodiscard]] bool is_in_list() const { return has_records_ && !is_message_; }

    TextSource source_;
    std::string name_;
    Rules rules_;
    Spot start_;
    Sighting here_;
    std::optional<NamedColumns> table_;
    std::deque<JsonRecord> queued_;
    /// Since the last record.
    Fields above_;
    /// A line that may give White the move may be meant for all the boards under it.
    std::optional<Field> standing_side_;
    std::exception_ptr fault_;
    bool has_records_ = false;
    /// Whether the records stand among ordinary words. In a plain list, those are refused.
    bool is_message_ = false;
    bool in_long_line_ = false;
    bool is_finished_ = false;
};

}  // namespace outflank::formats
