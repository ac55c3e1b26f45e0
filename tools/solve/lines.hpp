// The forms of a solution that programs read: one line each.
#pragma once

#include <string>

#include "tools/solve/solution.hpp"

namespace outflank::solve {

enum class LineFormat : std::uint8_t { Json, Obf };

[[nodiscard]] std::string line_of(LineFormat format, const Question& question,
                                  const Solution& solution);

/// How the line for this position starts, whatever the result.
[[nodiscard]] std::string start_of_line(LineFormat format, const Question& question,
                                        std::int64_t index, const Position& position);

}  // namespace outflank::solve
