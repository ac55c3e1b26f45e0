#pragma once

#include <algorithm>

#include "engine/kernels/moves.hpp"
#include "eval/readings.hpp"
#include "eval/weights.hpp"

OUTFLANK_TARGET_BEGIN

/// Calls `visit` with each slot whose weight counts for the node; `moves` are the mover's.
/// Evaluation and training both go through here, so they cannot disagree.
template <typename Visit>
OUTFLANK_INLINE void for_each_slot(const Node& node, Bitboard moves, Visit visit) {
#pragma GCC unroll 48
    for (int i = 0; i < kPatternCount; ++i) {
        visit(std::ptrdiff_t{kPatterns[i].origin} + node.readings.lanes[i]);
    }
    visit(kMoverMobilitySlot + moves.count());
    visit(kOpponentMobilitySlot + legal_moves(node.board.after_pass()).count());
    visit(kEmptiesSlot + node.empties);
}

/// The expected final margin for a mover who has these `moves`, at least one. Plain loads are used
/// on every path, since gathers are no faster on most processors and much slower on some.
inline Score evaluate_movable(const Weights& weights, const Node& node, Bitboard moves) {
    const std::int16_t* const table = weights.table(node.empties);
    int sum = 0;
    for_each_slot(node, moves, [&](std::ptrdiff_t slot) { sum += table[slot]; });
    return std::clamp(Score{sum}, -kBestEstimate, kBestEstimate);
}

/// The expected final margin for the mover; the true one if the game is over.
inline Score evaluate(const Weights& weights, const Node& node, Bitboard moves) {
    if (moves.any()) [[likely]] {
        return evaluate_movable(weights, node, moves);
    }
    const Bitboard replies = legal_moves(node.board.after_pass());
    if (replies.none()) return to_score(node.board.final_margin());
    return -evaluate_movable(weights, node.after_pass(), replies);
}

OUTFLANK_TARGET_END
