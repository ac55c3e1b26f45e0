#pragma once

#include <optional>

#include "search/endgame/wave.hpp"
#include "search/midgame/static_values.hpp"
#include "search/tree_search.hpp"

OUTFLANK_TARGET_BEGIN

/// A proved bound, as in bounds.hpp, if the evaluator sees one side far enough ahead for a wave. A
/// larger node needs a larger lead, because the deep band would find it a smaller proof.
template <FlipRule Rule>
std::optional<Discs> solve_by_wave(const Context& context, Worker& worker, const Node& node,
                                   Bitboard moves, Discs alpha) {
    if (Rule != Wave::kRule || node.empties > SortedBand<Rule>::kMostEmpties) return std::nullopt;
    const int size = node.empties - (tuning::kDeepEmpties - 1);
    const Score lead = to_score(Discs{tuning::kWaveLead + tuning::kWaveLeadPerEmpty * size});
    const Score surplus =
        StaticValues<Rule>{context.weights, worker}.of(node, moves) - to_score(alpha + Discs{1});
    const GuideNet& guide = context.guide.light;
    if (surplus > lead) {
        const bool is_above =
            Wave{guide, worker, alpha}.proves(node.board.after_pass(), kNoSquares);
        return is_above ? alpha + kMarginStep : alpha;
    }
    if (surplus < -lead) {
        const bool fails = Wave{guide, worker, for_opponent(alpha)}.proves(node.board, moves);
        return fails ? alpha : alpha + kMarginStep;
    }
    return std::nullopt;
}

OUTFLANK_TARGET_END
