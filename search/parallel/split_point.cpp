#include "search/parallel/split_point.hpp"

#include <algorithm>
#include <utility>

namespace outflank {
namespace {

/// Once this many moves have failed, the rest nearly always fail too and so must all be searched.
constexpr int kFailuresThatConvince = 3;
/// What each failed move is worth against the size of a node.
constexpr int kAppealPerFailure = 3;

}  // namespace

SplitPoint::SplitPoint(SplitPoint* parent, Siblings siblings, Crew owner,
                       std::atomic<int>& open_offers)
    : parent_{parent},
      open_offers_{open_offers},
      siblings_{std::move(siblings)},
      next_{siblings_.first},
      finished_{siblings_.first},
      crew_{owner} {
    ++open_offers_;
}

std::optional<SplitPoint::Task> SplitPoint::take() {
    const std::lock_guard lock{mutex_};
    if (refuted_ || next_ == siblings_.end) return std::nullopt;
    const int index = next_++;
    if (index + 1 == siblings_.end) --open_offers_;
    return Task{index, siblings_.window};
}

void SplitPoint::close() {
    const std::lock_guard lock{mutex_};
    if (next_.exchange(siblings_.end) != siblings_.end) --open_offers_;
}

Score SplitPoint::search(Worker& worker, Task task) const {
    return siblings_.search_move(worker, task.index, task.window);
}

bool SplitPoint::report(Task task, Score score) {
    const std::lock_guard lock{mutex_};
    ++finished_;
    if (score <= siblings_.best.score) return false;
    siblings_.best = {score, task.index};
    Window& window = siblings_.window;
    window.alpha = std::max(window.alpha, score);
    if (score >= window.beta) refuted_ = true;
    return refuted_;
}

Best SplitPoint::best() const {
    const std::lock_guard lock{mutex_};
    return siblings_.best;
}

void SplitPoint::add_helper(Crew helper) {
    ++helpers_;
    for (SplitPoint* split = this; split != nullptr; split = split->parent_) {
        if ((split->crew_ & helper) == 0) split->crew_ |= helper;
    }
}

bool SplitPoint::is_futile() const {
    return refuted_ || (parent_ != nullptr && parent_->is_futile());
}

bool SplitPoint::lies_below(const SplitPoint& ancestor) const {
    return parent_ != nullptr && (parent_ == &ancestor || parent_->lies_below(ancestor));
}

std::optional<int> SplitPoint::appeal() const {
    if (next_ == siblings_.end || is_futile()) return std::nullopt;
    return siblings_.size +
           kAppealPerFailure * (std::min(finished_.load(), kFailuresThatConvince) - helpers_);
}

}  // namespace outflank
