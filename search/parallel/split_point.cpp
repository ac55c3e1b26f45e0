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

SplitPoint::SplitPoint(const SplitPoint* parent, SearchMove search_move, int move_count, int size,
                       Window window, Best first)
    : parent_{parent},
      search_move_{std::move(search_move)},
      move_count_{move_count},
      size_{size},
      window_{window},
      best_{first} {}

std::optional<SplitPoint::Task> SplitPoint::take() {
    const std::lock_guard lock{mutex_};
    if (refuted_ || next_ == move_count_) return std::nullopt;
    return Task{next_++, window_};
}

Score SplitPoint::search(Worker& worker, Task task) const {
    return search_move_(worker, task.index, task.window);
}

bool SplitPoint::report(Task task, Score score) {
    const std::lock_guard lock{mutex_};
    ++finished_;
    if (score <= best_.score) return false;
    best_ = {score, task.index};
    window_.alpha = std::max(window_.alpha, score);
    if (score >= window_.beta) refuted_ = true;
    return refuted_;
}

Best SplitPoint::best() const {
    const std::lock_guard lock{mutex_};
    return best_;
}

bool SplitPoint::is_futile() const {
    return refuted_ || (parent_ != nullptr && parent_->is_futile());
}

bool SplitPoint::lies_below(const SplitPoint& ancestor) const {
    return parent_ != nullptr && (parent_ == &ancestor || parent_->lies_below(ancestor));
}

std::optional<int> SplitPoint::appeal() const {
    if (next_ == move_count_ || is_futile()) return std::nullopt;
    return size_ +
           kAppealPerFailure * (std::min(finished_.load(), kFailuresThatConvince) - helpers_);
}

}  // namespace outflank
