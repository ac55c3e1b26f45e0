#pragma once

#include "player/review/review.hpp"

namespace outflank {

/// The game with each move's score, and with a mark and the better move at each mistake.
[[nodiscard]] formats::Record annotated_game(const GameReview& review);

}  // namespace outflank
