// Late move reductions: a move that is unlikely to be the best is at first searched less deeply.
#pragma once

#include <algorithm>

#include "search/tuning.hpp"
#include "search/window.hpp"

namespace outflank {

struct LateMove {
    /// How many moves come before it.
    int rank;
    /// How far its static value is below the best so far.
    Score shortfall;
    /// What such values are usually wrong by.
    Score static_error;
    /// Each is a chance to refute it.
    int replies;
    bool is_on_pv;
};

struct Reduction {
    Depth plies;
    /// The shallower search dismisses the move only if it falls short by so much.
    Score margin;
};

/// No error model covers reductions, so only the boldest searches make them.
[[nodiscard]] inline bool may_reduce(Draft draft) {
    return draft.confidence <= Confidence::P73;
}

/// For a move of a node with this draft, at least two plies.
[[nodiscard]] inline Reduction reduction(Draft draft, LateMove move) {
    constexpr int kLastRank = 8;
    // Shallow searches could otherwise never lose a whole ply.
    constexpr int kExtraPlies = 2;
    const int doubt =
        tuning::kReductionOffset + tuning::kReductionPerRank * std::min(move.rank, kLastRank) +
        tuning::kReductionPerError * move.shortfall.count() / move.static_error.count() +
        tuning::kReductionPerReply * move.replies -
        (move.is_on_pv ? tuning::kReductionReliefOnPv : 0);
    const int depth = (draft.depth + draft.reserve).count();
    const int most = std::min(depth * tuning::kMostReduction / 1000, depth - 1);
    const int plies = std::clamp(doubt * (depth + kExtraPlies) / 1000, 0, most);
    return {Depth{plies},
            move.static_error * tuning::kReducedMarginPercent * plies / (100 * depth)};
}

}  // namespace outflank
