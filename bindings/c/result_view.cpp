#include "bindings/c/result_view.hpp"

#include <algorithm>

namespace outflank::api {

const outflank_result* ResultView::show(const Result& result) {
    lines_.clear();
    pvs_.resize(result.lines.size());
    for (const Line& line : result.lines) {
        std::vector<int>& pv = pvs_[lines_.size()];
        pv.resize(line.pv.size());
        std::ranges::transform(line.pv, pv.begin(), code_of);
        lines_.push_back({.move = code_of(line.move),
                          .is_from_book = line.book ? 1 : 0,
                          .score = in_discs(line.score),
                          .lower = line.bounds.lower.count(),
                          .upper = line.bounds.upper.count(),
                          .pv = pv.data(),
                          .pv_length = static_cast<int>(pv.size())});
    }
    result_ = {.score = in_discs(result.score),
               .is_exact = result.exact ? 1 : 0,
               .lower = result.bounds.lower.count(),
               .upper = result.bounds.upper.count(),
               .depth = result.depth.count(),
               .confidence = level_of(result.confidence).percent,
               .line_count = static_cast<int>(lines_.size()),
               .lines = lines_.data(),
               .nodes = result.nodes,
               .seconds = result.elapsed.count()};
    return &result_;
}

}  // namespace outflank::api
