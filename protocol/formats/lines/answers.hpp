// The scores after a board in a problem file: "; G8:+18; H1:+12;".
#pragma once

#include "protocol/formats/lines/line.hpp"
#include "protocol/formats/record.hpp"

namespace outflank::formats {

[[nodiscard]] bool has_answers(std::string_view after_board);

/// Throws `Refusal`, also for an answer whose move is illegal.
void read_answers(const Line& line, std::size_t offset, Record& record);

}  // namespace outflank::formats
