// Positions for tests.
#pragma once

#include <array>
#include <string_view>

#include "base/random.hpp"
#include "engine/game.hpp"

namespace outflank::test {

inline constexpr std::array kAllRules{Rules::Othello, Rules::Reversi, Rules::Cascade};

/// From 64 of `X`, `O` and `-`, a blank and the side to move.
Position position_from(std::string_view text, Rules rules = Rules::Othello);

/// From squares with nothing between them: "f5d6".
Game game_from(std::string_view squares, Rules rules = Rules::Othello);

/// An unfinished position from random play.
Position random_position(Random& random, Rules rules, int empties);

/// Discs scattered with no regard to what play can reach, often lopsided.
Position scattered_position(Random& random, Rules rules, int empties);

}  // namespace outflank::test
