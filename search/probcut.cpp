#include "search/probcut.hpp"

#include <algorithm>

#include "search/tuning.hpp"

namespace outflank {
namespace {

Depth probe_depth(int empties, int depth) {
    if (depth == empties) {
        return Depth{std::max(empties - tuning::kProbeFreeEmpties, 0) /
                     tuning::kEmptiesPerProbeDepth};
    }
    return Depth{depth * tuning::kMidgameProbePercent / 100};
}

int midgame_static_percent(int depth, FlipRule rule) {
    const std::array by_depth{tuning::kOnePlyStaticPercent, tuning::kTwoPlyStaticPercent,
                              tuning::kDeepStaticPercent};
    const int percent = by_depth[std::min<std::size_t>(depth, by_depth.size()) - 1];
    return rule == FlipRule::Chain ? percent * tuning::kChainStaticPercent / 100 : percent;
}

}  // namespace

ProbCut::ProbCut(const Weights& weights) {
    for (int empties = 1; empties <= kSquareCount; ++empties) {
        for (int depth = 1; depth <= empties; ++depth) {
            const Depth shallow = probe_depth(empties, depth);
            const auto margin = [&](Depth from, int percent) {
                return weights.errors().deviation({empties, from, Depth{depth}}) * percent / 100;
            };
            // A solve keeps to the confidence that it states; the midgame to what wins most games.
            const bool is_solve = depth == empties;
            probes_[empties][depth] = {
                shallow, margin(shallow, is_solve ? 100 : tuning::kMidgameMarginPercent),
                margin(Depth{0}, is_solve ? tuning::kSolveStaticPercent
                                          : midgame_static_percent(depth, weights.flip_rule()))};
        }
    }
}

}  // namespace outflank
