#include "search/parallel/thread_pool.hpp"

#include <new>
#include <system_error>
#include <utility>

#include "base/system/pages.hpp"

namespace outflank {
namespace {

constexpr Seconds kTickInterval{0.1};
/// Where address space is limited, stacks must leave so much for what a search allocates.
constexpr std::size_t kSpareBytes = std::size_t{8} << 20;

}  // namespace

ThreadPool::SearchScope::SearchScope(ThreadPool& pool, Watch watch) : pool_{pool} {
    pool_.watch_ = std::move(watch);
    pool_.next_tick_ = kTickInterval;
    pool_.nodes_ = 0;
    pool_.stopped_ = false;
    pool_.leader().begin_search(false);
}

void ThreadPool::SearchScope::call_helpers() {
    if (pool_.leader().has_colleagues() || pool_.workers_.size() == 1) return;
    for (Worker& worker : pool_.workers_) worker.begin_search(true);
    try {
        const system::Pages spare{kSpareBytes};
        for (std::size_t i = 1; i < pool_.workers_.size() && !pool_.stopped_; ++i) {
            helpers_.emplace_back([&pool = pool_, i] {
                pool.workers_[i].help_until([&] { return pool.stopped_.load(); }, nullptr);
            });
        }
    } catch (const std::system_error&) {
        return;  // The system has no more threads to give; those that started can do the work.
    } catch (const std::bad_alloc&) {
        return;
    }
}

ThreadPool::SearchScope::~SearchScope() {
    pool_.stop();
    for (std::thread& helper : helpers_) helper.join();
    for (Worker& worker : pool_.workers_) pool_.nodes_ += std::exchange(worker.nodes_, 0);
}

ThreadPool::ThreadPool(int threads) {
    for (int i = 0; i < threads; ++i) workers_.emplace_back(*this);
}

void ThreadPool::stop() {
    stopped_ = true;
    alert();
}

void ThreadPool::forget() {
    for (Worker& worker : workers_) {
        worker.local_table().forget();
        worker.values().forget();
    }
}

void ThreadPool::check_in(const Worker& worker, std::uint64_t new_nodes) {
    const std::uint64_t total = nodes_.fetch_add(new_nodes, std::memory_order_relaxed) + new_nodes;
    if (watch_.node_limit && total >= *watch_.node_limit) stop();
    const bool ticks = watch_.on_tick && &worker == &leader();
    if (!watch_.time_limit && !ticks) return;
    const Seconds now = elapsed();
    if (watch_.time_limit && now >= *watch_.time_limit) stop();
    if (ticks && now >= next_tick_) {
        next_tick_ = now + kTickInterval;
        watch_.on_tick();
    }
}

SplitPoint* ThreadPool::join_best_offer(const Worker& seeker, const SplitPoint* ancestor) {
    // An offer cannot be withdrawn while its owner's list is locked, so the best one's stays so.
    std::unique_lock<std::mutex> best_owner;
    SplitPoint* best = nullptr;
    std::optional<int> best_appeal;
    for (Worker& owner : workers_) {
        if (&owner == &seeker || stopped_) continue;
        std::unique_lock lock{owner.offers_mutex_, std::try_to_lock};
        if (!lock) continue;
        const SplitPoint* const earlier_best = best;
        for (SplitPoint* const offer : owner.offers_) {
            const std::optional<int> appeal = offer->appeal();
            if (appeal > best_appeal && (ancestor == nullptr || offer->lies_below(*ancestor))) {
                best = offer;
                best_appeal = appeal;
            }
        }
        if (best != earlier_best) best_owner = std::move(lock);
    }
    if (best != nullptr) best->add_helper();
    return best;
}

}  // namespace outflank
