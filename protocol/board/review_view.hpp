#pragma once

#include "base/json.hpp"
#include "player/review/review.hpp"

namespace outflank::board {

/// As in `analyze --json`, with the move's `?` or `??`.
[[nodiscard]] Json view_of(const MoveReview& move);

[[nodiscard]] Json view_of(const GameReview& review);

}  // namespace outflank::board
