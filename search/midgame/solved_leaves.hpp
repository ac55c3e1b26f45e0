// Near the end the evaluator is at its worst, and a proof costs little more than a guess.
#pragma once

#include <algorithm>

#include "search/small_solver/sorted_band.hpp"
#include "search/tree_search.hpp"
#include "search/tuning.hpp"

OUTFLANK_TARGET_BEGIN

/// Whether the midgame search does better to solve a node than to go on with it. One that is
/// certain promises the value at its depth.
[[nodiscard]] inline bool is_worth_solving(int empties, Draft draft) {
    return empties <= tuning::kSolvedLeafEmpties &&
           draft.depth >= Depth{tuning::kSolvedLeafDepth} &&
           draft.confidence != Confidence::Certain;
}

/// The final margin, or a bound on it if it is outside the window.
template <FlipRule Rule>
Score solve_leaf(const Context& context, Worker& worker, Board board, Bitboard moves,
                 Window window) {
    SortedBand<Rule> solver{context.guide.light, worker};
    // Raised, so that the division rounds down to an even margin below a wipe-out.
    const Score raised =
        std::clamp(window.alpha, -kBestEstimate, kBestEstimate) + to_score(kWipeOut);
    Discs alpha = kMarginStep * (raised.count() / to_score(kMarginStep).count()) - kWipeOut;
    Discs margin = solver.solve(board, moves, alpha);
    while (margin > alpha && margin < kWipeOut && to_score(margin) < window.beta) {
        alpha = margin;
        margin = std::max(solver.solve(board, moves, alpha), alpha);
    }
    return to_score(margin);
}

OUTFLANK_TARGET_END
