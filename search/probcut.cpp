#include "search/probcut.hpp"

#include <algorithm>

#include "search/tuning.hpp"

namespace outflank {
namespace {

constexpr Depth kShortSearch{4};

/// Of the error that the model expects.
struct Percents {
    int below;
    int above;
};

ProbCut::Margins margins_of(Score error, Percents percents) {
    return {error * percents.below / 100, error * percents.above / 100};
}

Percents midgame_static_percents(Depth depth) {
    using namespace tuning;
    if (depth == Depth{1}) return {kOnePlyBelowPercent, kOnePlyAbovePercent};
    if (depth == Depth{2}) return {kTwoPlyBelowPercent, kTwoPlyAbovePercent};
    return {kDeepBelowPercent, kDeepAbovePercent};
}

/// The midgame keeps to what wins most games.
ProbCut::Probe midgame_probe(const Weights& weights, int empties, Depth depth) {
    const auto error = [&](Depth from) {
        return weights.errors().deviation({empties, from, depth});
    };
    const Depth shallow = depth * tuning::kMidgameProbePercent / 100;
    const int caution = weights.flip_rule() == FlipRule::Chain ? tuning::kChainStaticPercent : 100;
    return {shallow,
            margins_of(error(shallow), {tuning::kProbeBelowPercent, tuning::kProbeAbovePercent}),
            margins_of(error(Depth{0}), midgame_static_percents(depth)).scaled(caution)};
}

/// A solve keeps to the confidence that it states.
ProbCut::Probe solving_probe(const Weights& weights, int empties) {
    const auto errors = [&](Depth from) {
        const Score error = weights.errors().deviation({empties, from, Depth{empties}});
        return ProbCut::Margins{error, error};
    };
    const Depth shallow{std::max(empties - tuning::kProbeFreeEmpties, 0) /
                        tuning::kEmptiesPerProbeDepth};
    return {shallow, errors(shallow), errors(Depth{0}).scaled(tuning::kSolveStaticPercent)};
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
