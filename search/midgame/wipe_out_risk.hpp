// A side with very few discs has the mobility that the evaluator likes, and may yet be about to
// lose them all. No error model covers that, so the search makes no guess in its favour.
#pragma once

#include "engine/board.hpp"
#include "search/tuning.hpp"

namespace outflank {

[[nodiscard]] inline bool is_nearly_wiped_out(Bitboard discs, Bitboard others, int few) {
    return discs.count() <= few && tuning::kOutnumberedBy * discs.count() <= others.count();
}

[[nodiscard]] inline bool mover_risks_wipe_out(Board board) {
    return is_nearly_wiped_out(board.mover, board.opponent, tuning::kFewDiscsBeforeMove);
}

[[nodiscard]] inline bool opponent_risks_wipe_out(Board board) {
    return is_nearly_wiped_out(board.opponent, board.mover, tuning::kFewDiscsAfterMove);
}

}  // namespace outflank
