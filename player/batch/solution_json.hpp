#pragma once

#include <utility>

#include "base/json.hpp"
#include "player/batch/solution.hpp"

namespace outflank {

/// The members that do not depend on the result.
[[nodiscard]] Json json_heading_of(const Question& question, std::int64_t index,
                                   const Position& position);
[[nodiscard]] Json json_of(const Question& question, const Solution& solution);

/// A solution's position, and what it has proved. Throws `Error`, or one of the JSON library's.
[[nodiscard]] std::pair<Position, Bounds> proof_in(const Json& solution);

}  // namespace outflank
