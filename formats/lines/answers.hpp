// The scores after a board in a problem file: "; G8:+18; H1:+12;".
#pragma once

#include "formats/record.hpp"
#include "formats/source/text_source.hpp"

namespace outflank::formats {

[[nodiscard]] bool has_answers(std::string_view after_board);

/// Throws `Error` unless the move is legal in the record's position and the score is one.
void add_answer(std::string_view move_name, std::string_view score_text, Record& record);

/// Throws `RecordFault`, also for an answer whose move is illegal.
void read_answers(const TextLine& line, Record& record);

}  // namespace outflank::formats
