// Near the end the evaluator is at its worst, and a proof costs little more than a guess.
#pragma once

#include <algorithm>

#include "search/small_solver/sorted_band.hpp"
#include "search/tree_search.hpp"

OUTFLANK_TARGET_BEGIN

/// The final margin, or a bound on it if it is outside the window.
template <FlipRule Rule>
Score solve_leaf(const Context& context, Worker& worker, Board board, Bitboard moves,
                 Window window) {
    SortedBand<Rule> solver{context.guide.light, worker};
    Discs alpha = margin_at_most(std::clamp(window.alpha, -kBestEstimate, kBestEstimate));
    Discs margin = solver.solve(board, moves, alpha);
    while (margin > alpha && margin < kWipeOut && to_score(margin) < window.beta) {
        alpha = margin;
        margin = std::max(solver.solve(board, moves, alpha), alpha);
    }
    return to_score(margin);
}

OUTFLANK_TARGET_END
