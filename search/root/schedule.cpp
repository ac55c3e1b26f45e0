#include "search/root/schedule.hpp"

#include <algorithm>
#include <cstdlib>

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

void add_deepening(std::vector<Draft>& passes, int deepest, Confidence confidence) {
    for (int depth = kStride + deepest % kStride; depth <= deepest; depth += kStride) {
        passes.push_back({Depth{depth}, confidence});
    }
}

/// Reductions take a share of a draft, so it has to grow by a share to widen the tree.
void add_widening(std::vector<Draft>& passes, int empties) {
    const int depth = empties - 1;
    const int most = std::min(depth * tuning::kMostReservePercent / 100, kMostReserve.count());
    for (int reserve = 1; reserve <= most;) {
        passes.push_back({Depth{depth}, kMidgameConfidence, Depth{reserve}});
        reserve += std::max((depth + reserve) * tuning::kWideningPercent / 100, kStride);
    }
}

}  // namespace

std::vector<Draft> schedule_passes(const Request& request, Aim aim) {
    const int empties = request.position.empties();
    const Draft last = final_draft(request);
    std::vector<Draft> passes;
    if (last.depth < Depth{empties}) {
        add_deepening(passes, last.depth.count() - kStride, last.confidence);
    } else {
        const int short_by = aim == Aim::Proof ? tuning::kMidgameStopsShortBy : kStride;
        add_deepening(passes, std::max(empties - short_by, 0), kMidgameConfidence);
        if (aim == Aim::Estimate && empties > tuning::kDeepEmpties) add_widening(passes, empties);
        const auto add_selective = [&](int fewest_empties, Confidence confidence) {
            if (empties >= fewest_empties && confidence < last.confidence) {
                passes.push_back({last.depth, confidence});
            }
        };
        if (aim == Aim::Proof) add_selective(tuning::kOneSelectivePassEmpties, Confidence::P73);
        add_selective(tuning::kTwoSelectivePassesEmpties, Confidence::P95);
        add_selective(tuning::kThreeSelectivePassesEmpties, Confidence::P99);
    }
    passes.push_back(last);
    return passes;
}

bool is_needless(Draft draft, const Request& request, Score so_far) {
    const int empties = request.position.empties();
    const Depth end{empties};
    return final_draft(request).depth == end && empties <= tuning::kMostRoutEmpties &&
           draft.depth > Depth{tuning::kRoutDepth} && draft.depth < end &&
           std::abs(so_far.count()) >= to_score(Discs{tuning::kRoutDiscs}).count();
}

bool is_worth_sharing(Draft draft, int empties) {
    return draft.depth >
           Depth{1 + (draft.depth == Depth{empties} ? tuning::kSplitEmpties : tuning::kSplitDepth)};
}

}  // namespace outflank
