#pragma once

#include <exception>

#include "formats/lines/field.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

/// Where a record with brackets of its own starts: PGN, JSON, GGF or SGF. `kNowhere` if none does.
[[nodiscard]] std::size_t find_bracketed_record(std::string_view line);

/// Reads the records that have no brackets to say where they end: boards, diagrams, move lists and
/// links. The lines between records go to the one that they are about, so none is passed over.
class LooseReader {
public:
    LooseReader(TextSource& source, Rules rules) : source_{source}, rules_{rules} {}

    /// Keeps the cursor's line for the next record, unless it starts one.
    [[nodiscard]] bool take_words();
    /// Nothing if the cursor's line was only a ruler. Throws `Refusal`.
    [[nodiscard]] std::optional<Record> read();

    /// What has been said about the side to move, for a record that someone else reads.
    [[nodiscard]] Fields take_sides();
    /// From here on the records stand among ordinary words. In a plain list, those are refused.
    void expect_words() { is_message_ = true; }
    /// Throws `Refusal` if the last lines were about a record that never came.
    void finish() const;

private:
    /// What the cursor's line says about a record beside it. Nothing if it starts one.
    std::optional<Fields> words_here(const Fields& record);
    /// Adds the board or moves that start at the cursor. A fault waits until the record's lines are
    /// all taken, so that one record is one refusal.
    void take_play(Fields& record);
    Fields take_first_lines();
    void take_wrapped_moves(const TextLine& first, Fields& record);
    /// Adds the lines under a record, but for those that are about the next one.
    void take_lines_below(Fields& record);
    /// "Board: ..." and "Moves: ..." are one record.
    bool completes(const Fields& record);

    [[nodiscard]] bool is_in_list() const { return has_records_ && !is_message_; }

    TextSource& source_;
    Rules rules_;
    /// Since the last record.
    Fields above_;
    /// A line that may give White the move may be meant for all the boards under it.
    std::optional<Field> standing_side_;
    std::exception_ptr fault_;
    bool has_records_ = false;
    bool is_message_ = false;
};

}  // namespace outflank::formats
