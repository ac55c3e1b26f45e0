#include "search/parallel/worker.hpp"

#include <thread>
#include <utility>

#include "search/parallel/thread_pool.hpp"

namespace outflank {
namespace {

/// An idle thread yields so many times before it starts to sleep between looks for work.
constexpr int kYieldsBeforeSleep = 200;
constexpr std::chrono::microseconds kIdleSleep{100};

}  // namespace

Worker::Worker(ThreadPool& pool) : pool_{pool}, alerts_{pool.alerts_} {
    // One for each ply at most. A helper that ran out of memory could tell nobody.
    offers_.reserve(std::size_t{2} * kSquareCount);
}

void Worker::begin_search(bool has_colleagues) {
    has_colleagues_ = has_colleagues;
    polls_ = 0;
    review_alerts();
}

void Worker::review_alerts() {
    alerts_seen_ = alerts_.load(std::memory_order_acquire);
    cancelled_ = pool_.stopped_ || (split_ != nullptr && split_->is_futile());
}

void Worker::check_in() {
    pool_.check_in(*this, std::exchange(nodes_, 0));
}

Best Worker::share(SplitPoint::SearchMove search_move, int move_count, int size, Window window,
                   Best first) {
    SplitPoint split{split_, std::move(search_move), move_count, size, window, first};
    {
        const std::lock_guard lock{offers_mutex_};
        offers_.push_back(&split);
    }
    work_on(split);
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
    const SplitPoint* const outer = std::exchange(split_, &split);
    while (const std::optional<SplitPoint::Task> task = split.take()) {
        const Score score = split.search(*this, *task);
        if (cancelled()) break;
        if (split.report(*task, score) && split.has_helpers()) pool_.alert();
    }
    split_ = outer;
    if (cancelled_) review_alerts();
}

void Worker::help_until(const std::function<bool()>& done, const SplitPoint* ancestor) {
    for (int idle_rounds = 0; !done();) {
        if (SplitPoint* const split = pool_.join_best_offer(*this, ancestor)) {
            const SplitPoint* const outer = std::exchange(split_, split);
            review_alerts();
            work_on(*split);
            split_ = outer;
            split->remove_helper();
            idle_rounds = 0;
        } else if (++idle_rounds < kYieldsBeforeSleep) {
            std::this_thread::yield();
        } else {
            check_in();
            std::this_thread::sleep_for(kIdleSleep);
        }
    }
}

}  // namespace outflank
