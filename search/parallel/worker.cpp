#include "search/parallel/worker.hpp"

#include <limits>
#include <utility>

#include "search/parallel/thread_pool.hpp"

namespace outflank {

Worker::Worker(ThreadPool& pool, int number)
    : pool_{pool}, as_crew_{Crew{1} << number % std::numeric_limits<Crew>::digits} {
    // One for each ply at most. A helper that ran out of memory could tell nobody.
    offers_.reserve(std::size_t{2} * kSquareCount);
}

void Worker::begin_search() {
    has_colleagues_ = false;
    nodes_ = reported_nodes_ = 0;
    polls_ = 0;
    noted_ = {};
    review_alerts();
}

void Worker::review_alerts() {
    is_alerted_ = false;
    cancelled_ = pool_.stopped_ || (split_ != nullptr && split_->is_futile());
}

void Worker::pass_time() {
    pool_.scheduler_.note(
        {nodes_ - noted_.nodes, polls_ - noted_.large_nodes, std::exchange(offers_read_, 0)});
    noted_ = {nodes_, polls_};
}

void Worker::check_in() {
    pass_time();
    pool_.check_in(*this);
}

Best Worker::share(Siblings siblings) {
    pass_time();
    SplitPoint split{split_, std::move(siblings), as_crew_, open_offers_};
    {
        const std::lock_guard lock{offers_mutex_};
        offers_.push_back(&split);
    }
    work_on(split);
    split.close();
    {
        const std::lock_guard lock{offers_mutex_};
        offers_.pop_back();
    }
    // Only work below the split point is sure to be over by the time that the helpers are.
    if (split.has_helpers()) help_until([&] { return !split.has_helpers(); }, &split);
    // A helper may have dropped its move because of a stop or a refutation further up.
    review_alerts();
    return split.best();
}

void Worker::work_on(SplitPoint& split) {
    SplitPoint* const outer = std::exchange(split_, &split);
    while (const std::optional<SplitPoint::Task> task = split.take()) {
        const Score score = split.search(*this, *task);
        pass_time();
        if (cancelled()) break;
        if (split.report(*task, score) && split.has_helpers()) pool_.alert(split.crew());
    }
    split_ = outer;
    if (cancelled_) review_alerts();
}

void Worker::help_until(const std::function<bool()>& done, const SplitPoint* ancestor) {
    for (int idle_rounds = 0; !done();) {
        if (SplitPoint* const split = pool_.join_best_offer(*this, ancestor)) {
            SplitPoint* const outer = std::exchange(split_, split);
            review_alerts();
            work_on(*split);
            split_ = outer;
            split->remove_helper();
            idle_rounds = 0;
        } else {
            if (idle_rounds < Scheduler::kRoundsBeforeSleep) {
                ++idle_rounds;
            } else {
                check_in();
            }
            pool_.scheduler_.rest(idle_rounds);
        }
    }
}

}  // namespace outflank
