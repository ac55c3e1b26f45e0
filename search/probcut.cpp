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

/// A solve keeps to the confidence that it states; the midgame to what wins most games.
int margin_percent(int empties, int depth) {
    if (depth == empties) return 100;
    if (depth == 1) return tuning::kLastPlyMarginPercent;
    return depth == 2 ? 100 : tuning::kMidgameMarginPercent;
}

}  // namespace

ProbCut::ProbCut(const ErrorModel& errors) {
    for (int empties = 1; empties <= kSquareCount; ++empties) {
        for (int depth = 1; depth <= empties; ++depth) {
            const Depth shallow = probe_depth(empties, depth);
            const auto deviation = [&](Depth from) {
                const Score whole = errors.deviation({empties, from, Depth{depth}});
                return whole * margin_percent(empties, depth) / 100;
            };
            const int caution = shallow == Depth{0} ? 100 : tuning::kStaticMarginPercent;
            probes_[empties][depth] = {shallow, deviation(shallow),
                                       deviation(Depth{0}) * caution / 100};
        }
    }
}

}  // namespace outflank
