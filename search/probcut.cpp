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
    // Values swing with who moved last, so the two depths have the same parity.
    return Depth{2 * (depth / 5) + depth % 2};
}

}  // namespace

ProbCut::ProbCut(const ErrorModel& errors) {
    for (int empties = 1; empties <= kSquareCount; ++empties) {
        for (int depth = tuning::kProbCutDepth; depth <= empties; ++depth) {
            const Depth shallow = probe_depth(empties, depth);
            probes_[empties][depth] = {shallow, errors.deviation({empties, shallow, Depth{depth}})};
        }
    }
}

}  // namespace outflank
