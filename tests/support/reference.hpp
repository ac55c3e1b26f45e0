// The rules, square by square on a plain array, sharing no code with the engine's kernels.
#pragma once

#include "engine/position.hpp"

namespace outflank::test::reference {

Bitboard flips(Board board, Square square, FlipRule rule);
Bitboard legal_squares(Board board, Rules rules);

/// The exact score, by plain alpha-beta.
Discs solve(Board board, Rules rules);

/// The discs of either side that some sequence of moves by either side, in any order, flips.
Bitboard ever_flipped(Board board, FlipRule rule);

}  // namespace outflank::test::reference
