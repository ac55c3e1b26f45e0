// Move ordering for the solver's deep band. The aim is not the best move but the cheapest proof,
// and the larger the node, the more it pays to look for it.
#pragma once

#include "search/endgame/proof_forecast.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
void sort_by_cost(const Context& context, Worker& worker, const Node& node, Bitboard moves,
                  MoveList& list, Discs alpha) {
    if (list.size() < 2) return;
    ProofForecast<Rule> forecast{context, worker, alpha};
    const Score value = StaticValues<Rule>{context.weights, worker}.of(node, moves);
    const bool is_hopeless = value < forecast.target() - to_score(Discs{tuning::kHopelessDiscs});
    if (node.empties < tuning::kLookAheadEmpties) {
        if (is_hopeless) return forecast.glance(node, list);
        forecast.shortlist(node, list);
    } else {
        const int plies =
            1 + (node.empties - tuning::kLookAheadEmpties) / tuning::kEmptiesPerLookAhead;
        forecast.examine(node, list, Depth{is_hopeless ? 0 : plies});
    }
    if (is_hopeless || node.empties < tuning::kForesightEmpties) return;
    forecast.foresee(node, list, node.empties < tuning::kLongForesightEmpties ? 1 : 2);
}

OUTFLANK_TARGET_END
