#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "search/parallel/scheduler.hpp"
#include "search/parallel/split_point.hpp"
#include "search/tables/local_table.hpp"
#include "search/tables/move_gains.hpp"
#include "search/tables/value_cache.hpp"
#include "search/tables/wave_tree.hpp"

namespace outflank {

class ThreadPool;

/// One thread's part in a search.
class alignas(64) Worker {
public:
    Worker(ThreadPool& pool, int number);

    void count_nodes(int count = 1) { nodes_ += count; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] LocalTable& local_table() { return local_table_; }
    [[nodiscard]] ValueCache& values() { return values_; }
    [[nodiscard]] MoveGains& gains() { return gains_; }
    [[nodiscard]] WaveTree& wave_tree() { return *wave_tree_; }

    /// Whether the work in hand is no longer wanted. From then on every value that the search
    /// returns is meaningless, and must be neither used nor stored.
    [[nodiscard]] bool cancelled() {
        if (is_alerted_.load(std::memory_order_acquire)) [[unlikely]] {
            review_alerts();
        }
        return cancelled_;
    }

    /// The same, after giving the pool's limits a chance to end the search.
    [[nodiscard]] bool poll() {
        if (++polls_ % kPollsPerCheck == 0) [[unlikely]] {
            check_in();
        }
        return cancelled();
    }

    [[nodiscard]] bool has_colleagues() const { return has_colleagues_; }
    /// Searches the moves together with any idle threads.
    Best share(Siblings siblings);

private:
    friend class ThreadPool;

    static constexpr unsigned kPollsPerCheck = 16;

    void begin_search();
    void review_alerts();
    void pass_time();
    void check_in();
    void work_on(SplitPoint& split);
    /// Helps others until `done` holds; if there is an `ancestor`, only below it.
    void help_until(const std::function<bool()>& done, const SplitPoint* ancestor);

    ThreadPool& pool_;
    unsigned polls_ = 0;
    unsigned offers_read_ = 0;
    bool cancelled_ = false;
    bool has_colleagues_ = false;
    /// Set by another thread, to make this one look again at whether its work is still wanted.
    std::atomic<bool> is_alerted_{false};
    /// In this search.
    std::uint64_t nodes_ = 0;
    /// How much the pool has been told of, and how much the scheduler.
    std::uint64_t reported_nodes_ = 0;
    Toil noted_;
    /// The innermost split point that this thread is working for.
    SplitPoint* split_ = nullptr;
    LocalTable local_table_;
    ValueCache values_;
    MoveGains gains_;
    std::unique_ptr<WaveTree> wave_tree_ = std::make_unique<WaveTree>();

    /// The split points that this thread owns, which other threads look through.
    alignas(64) std::mutex offers_mutex_;
    std::vector<SplitPoint*> offers_;
    /// Those with a move left. While there is none, nobody takes the lock to look.
    std::atomic<int> open_offers_{0};
    /// On a line that nobody writes.
    alignas(64) Crew as_crew_;
};

}  // namespace outflank
