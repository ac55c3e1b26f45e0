#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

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
        void (*on_poll)() = nullptr;
    };

    /// One search. The helpers' threads start when it first needs them and end with it, so a
    /// process may fork between searches.
    class SearchScope {
    public:
        SearchScope(ThreadPool& pool, Watch watch);
        SearchScope(const SearchScope&) = delete;
        SearchScope& operator=(const SearchScope&) = delete;
        ~SearchScope();

        void call_helpers();

    private:
        ThreadPool& pool_;
        std::function<void()> join_helpers_;
    };

    explicit ThreadPool(int threads, Scheduler& scheduler = Scheduler::of_system());

    /// The worker of the thread that calls the search.
    [[nodiscard]] Worker& leader() { return workers_.front(); }
    /// The nodes of this search. Ask on the leader's thread.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_known_to(workers_.front()); }
    [[nodiscard]] Seconds elapsed() const { return watch_.stopwatch.elapsed(); }

    /// Safe to call from any thread.
    void stop();
    void forget();

private:
    friend class Worker;

    [[nodiscard]] std::function<void()> start_helper(std::size_t number);
    void run_helper(std::size_t number);
    /// Makes them look again at whether their work is still wanted.
    void alert(Crew crew);
    void check_in(Worker& worker);
    void report_nodes(Worker& worker);
    [[nodiscard]] std::uint64_t nodes_known_to(const Worker& worker) const {
        return nodes_.load(std::memory_order_relaxed) + worker.nodes_ - worker.reported_nodes_;
    }
    [[nodiscard]] SplitPoint* join_best_offer(Worker& seeker, const SplitPoint* ancestor);

    Scheduler& scheduler_;
    std::atomic<bool> stopped_{false};
    std::deque<Worker> workers_;
    Watch watch_;
    Seconds next_tick_{0};
    std::uint64_t nodes_per_report_ = 0;
    alignas(64) std::atomic<std::uint64_t> nodes_{0};
};

}  // namespace outflank
