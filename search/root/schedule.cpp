#include "search/root/schedule.hpp"

#include <algorithm>
#include <cmath>

#include "search/tuning.hpp"

namespace outflank {
namespace {

constexpr Confidence kMidgameConfidence = Confidence::P73;
/// Values swing between odd and even depths.
constexpr int kStride = 2;

Draft final_draft(const Request& request) {
    const Depth end{request.position.empties()};
    const Depth depth = std::min(request.limits.depth.value_or(end), end);
    return {depth, request.limits.confidence.value_or(depth == end ? Confidence::Certain
                                                                   : kMidgameConfidence)};
}

}  // namespace

std::vector<Draft> schedule_passes(const Request& request) {
    const int empties = request.position.empties();
    const Draft last = final_draft(request);
    const bool to_end = last.depth == Depth{empties};
    const int short_by = request.limits.has_budget() ? tuning::kTimedMidgameStopsShortBy
                                                     : tuning::kMidgameStopsShortBy;

    std::vector<Draft> passes;
    const int deepest = to_end ? empties - short_by : last.depth.count() - kStride;
    for (int depth = deepest; depth > 1; depth -= kStride) {
        passes.push_back({Depth{depth}, to_end ? kMidgameConfidence : last.confidence});
    }
    std::reverse(passes.begin(), passes.end());

    const auto add_selective = [&](int fewest_empties, Confidence confidence) {
        if (to_end && empties >= fewest_empties && confidence < last.confidence) {
            passes.push_back({last.depth, confidence});
        }
    };
    add_selective(tuning::kOneSelectivePassEmpties, Confidence::P73);
    add_selective(tuning::kTwoSelectivePassesEmpties, Confidence::P95);
    add_selective(tuning::kThreeSelectivePassesEmpties, Confidence::P99);
    passes.push_back(last);
    return passes;
}

bool is_worth_sharing(Draft draft, int empties) {
    return draft.depth >
           Depth{1 + (draft.depth == Depth{empties} ? tuning::kSplitEmpties : tuning::kSplitDepth)};
}

}  // namespace outflank
