#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "search/parallel/split_point.hpp"
#include "search/tables/local_table.hpp"
#include "search/tables/value_cache.hpp"

namespace outflank {

class ThreadPool;

/// One thread's part in a search.
class alignas(64) Worker {
public:
    explicit Worker(ThreadPool& pool);

    void count_nodes(int count = 1) { nodes_ += count; }
    [[nodiscard]] LocalTable& local_table() { return local_table_; }
    [[nodiscard]] ValueCache& values() { return values_; }

    /// Whether the work in hand is no longer wanted. From then on every value that the search
    /// returns is meaningless, and must be neither used nor stored.
    [[nodiscard]] bool cancelled() {
        if (alerts_.load(std::memory_order_acquire) != alerts_seen_) [[unlikely]] {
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
    /// Searches all moves but the first, together with any idle threads.
    Best share(SplitPoint::SearchMove search_move, int move_count, int size, Window window,
               Best first);

private:
    friend class ThreadPool;

    static constexpr unsigned kPollsPerCheck = 16;

    void begin_search(bool has_colleagues);
    void review_alerts();
    void check_in();
    void work_on(SplitPoint& split);
    /// Helps others until `done` holds; if there is an `ancestor`, only below it.
    void help_until(const std::function<bool()>& done, const SplitPoint* ancestor);

    ThreadPool& pool_;
    const std::atomic<std::uint32_t>& alerts_;
    std::uint32_t alerts_seen_ = 0;
    unsigned polls_ = 0;
    bool cancelled_ = false;
    bool has_colleagues_ = false;
    /// Not yet added to the pool's count.
    std::uint64_t nodes_ = 0;
    /// The innermost split point that this thread is working for.
    const SplitPoint* split_ = nullptr;
    LocalTable local_table_;
    ValueCache values_;

    /// The split points that this thread owns, which other threads look through.
    alignas(64) std::mutex offers_mutex_;
    std::vector<SplitPoint*> offers_;
};

}  // namespace outflank
