#pragma once

#include "base/json.hpp"
#include "player/review/review.hpp"

namespace outflank {

[[nodiscard]] Json json_of(const MoveReview& move);

/// The members that do not depend on what the review finds.
[[nodiscard]] Json json_heading_of(const GameReview& review);
[[nodiscard]] Json json_of(const GameReview& review);

}  // namespace outflank
