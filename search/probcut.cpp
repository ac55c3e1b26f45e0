#include "search/probcut.hpp"

#include <algorithm>

#include "search/tuning.hpp"

namespace outflank {
namespace {

constexpr Depth kShortSearch{4};

ProbCut::Margins midgame_static_margins(Score error, Depth depth) {
    using namespace tuning;
    if (depth == Depth{1}) {
        return {error * kOnePlyBelowPercent / 100, error * kOnePlyAbovePercent / 100};
    }
    const int percent = kStaticPercent + kStaticPercentPerPly * depth.count();
    return ProbCut::Margins{error, error}.scaled(std::min(percent, kMostStaticPercent));
}

/// The midgame keeps to what wins most games.
ProbCut::Probe midgame_probe(const Weights& weights, int empties, Depth depth) {
    const auto error = [&](Depth from) {
        return weights.errors().deviation({empties, from, depth});
    };
    const Depth shallow = depth * tuning::kMidgameProbePercent / 100;
    const Score margin = error(shallow) * tuning::kProbeMarginPercent / 100;
    const int caution = weights.flip_rule() == FlipRule::Chain ? tuning::kChainStaticPercent : 100;
    return {shallow, margin, margin,
            midgame_static_margins(error(Depth{0}), depth).scaled(caution)};
}

/// A solve keeps to the confidence that it states.
ProbCut::Probe solving_probe(const Weights& weights, int empties) {
    const auto error = [&](Depth from) {
        return weights.errors().deviation({empties, from, Depth{empties}});
    };
    const Depth shallow{std::max(empties - tuning::kProbeFreeEmpties, 0) /
                        tuning::kEmptiesPerProbeDepth};
    const Score margin = error(shallow);
    const Score static_margin = error(Depth{0}) * tuning::kSolveStaticPercent / 100;
    return {
        shallow, margin, margin * tuning::kSolveLeadPercent / 100, {static_margin, static_margin}};
}

}  // namespace

ProbCut::ProbCut(const Weights& weights) {
    for (int empties = 1; empties <= kSquareCount; ++empties) {
        for (int depth = 1; depth < empties; ++depth) {
            probes_[empties][depth] = midgame_probe(weights, empties, Depth{depth});
        }
        probes_[empties][empties] = solving_probe(weights, empties);
        static_errors_[empties] =
            std::max(weights.errors().deviation({empties, Depth{0}, kShortSearch}), kSmallestScore);
    }
}

}  // namespace outflank
