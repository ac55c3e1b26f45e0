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
    bool is_on_pv;
};

/// For a move of a node with this draft, at least two plies. No error model covers reductions, so
/// only the boldest searches make them.
[[nodiscard]] inline Depth reduction(Draft draft, LateMove move) {
    constexpr int kLastRank = 8;
    // Shallow searches could otherwise never lose a whole ply.
    constexpr int kExtraPlies = 2;
    if (draft.confidence > Confidence::P73) return Depth{0};
    const int doubt = tuning::kReductionPerRank * std::min(move.rank, kLastRank) +
                      tuning::kReductionPerDisc * move.shortfall.count() / kUnitsPerDisc -
                      (move.is_on_pv ? tuning::kReductionReliefOnPv : 0);
    const int plies = draft.depth.count();
    return Depth{std::clamp(doubt * (plies + kExtraPlies), 0, plies * tuning::kMostReduction) /
                 1000};
}

}  // namespace outflank
