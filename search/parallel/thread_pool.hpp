#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <thread>
#include <vector>

#include "engine/clock.hpp"
#include "search/parallel/worker.hpp"

namespace outflank {

/// The threads of one searcher. They share a tree by "young brothers wait": a node's first move is
/// searched alone, and then the rest are put on offer. An idle thread takes the most appealing
/// offer of any thread, which is usually far above the node where that thread is now.
class ThreadPool {
public:
    /// What ends a search from inside, and whom to tell that it is still going.
    struct Watch {
        Stopwatch stopwatch;
        std::optional<Seconds> time_limit;
        std::optional<std::uint64_t> node_limit;
        /// Called on the leader's thread.
        std::function<void()> on_tick;
    };

    /// One search. The helpers' threads start when it first needs them, and end with it.
    class SearchScope {
    public:
        SearchScope(ThreadPool& pool, Watch watch);
        SearchScope(const SearchScope&) = delete;
        SearchScope& operator=(const SearchScope&) = delete;
        ~SearchScope();

        void call_helpers();

    private:
        ThreadPool& pool_;
        std::vector<std::thread> helpers_;
    };

    explicit ThreadPool(int threads);

    /// The worker of the thread that calls the search.
    [[nodiscard]] Worker& leader() { return workers_.front(); }
    /// The nodes of this search. Ask on the leader's thread.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_ + workers_.front().nodes_; }
    [[nodiscard]] Seconds elapsed() const { return watch_.stopwatch.elapsed(); }

    /// Safe to call from any thread.
    void stop();
    void forget();

private:
    friend class Worker;

    /// Makes every worker look again at whether its work is still wanted.
    void alert() { alerts_.fetch_add(1, std::memory_order_release); }
    void check_in(const Worker& worker, std::uint64_t new_nodes);
    [[nodiscard]] SplitPoint* join_best_offer(const Worker& seeker, const SplitPoint* ancestor);

    alignas(64) std::atomic<std::uint32_t> alerts_{0};
    std::atomic<bool> stopped_{false};
    std::deque<Worker> workers_;
    Watch watch_;
    Seconds next_tick_{0};
    alignas(64) std::atomic<std::uint64_t> nodes_{0};
};

}  // namespace outflank
