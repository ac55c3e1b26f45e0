#include "search/parallel/thread_pool.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace outflank {
namespace {

constexpr Seconds kTickInterval{0.1};
/// A thread adds its nodes to the common count after so many, or after this share of its part of a
/// limit.
constexpr std::uint64_t kMostNodesPerReport = 1 << 16;
constexpr std::uint64_t kReportsPerLimit = 256;

}  // namespace

ThreadPool::SearchScope::SearchScope(ThreadPool& pool, Watch watch) : pool_{pool} {
    pool_.watch_ = std::move(watch);
    pool_.next_tick_ = kTickInterval;
    pool_.nodes_ = 0;
    pool_.nodes_per_report_ = std::min(
        pool_.watch_.node_limit.value_or(UINT64_MAX) / (kReportsPerLimit * pool_.workers_.size()),
        kMostNodesPerReport);
    pool_.stopped_ = false;
    pool_.leader().begin_search();
}

void ThreadPool::SearchScope::call_helpers() {
    if (pool_.leader().has_colleagues() || pool_.workers_.size() == 1) return;
    pool_.leader().has_colleagues_ = true;
    join_helpers_ = pool_.start_helper(1);
}

ThreadPool::SearchScope::~SearchScope() {
    pool_.stop();
    if (join_helpers_) join_helpers_();
}

ThreadPool::ThreadPool(int threads, Scheduler& scheduler) : scheduler_{scheduler} {
    for (int number = 0; number < threads; ++number) workers_.emplace_back(*this, number);
}

/// If the system has no more threads to give, those that have started do the work.
std::function<void()> ThreadPool::start_helper(std::size_t number) {
    if (number >= workers_.size() || stopped_) return {};
    return scheduler_.start([this, number] { run_helper(number); });
}

/// Each helper starts two more, so that the leader loses the time of one start however many run.
void ThreadPool::run_helper(std::size_t number) {
    const std::array joins{start_helper(2 * number), start_helper(2 * number + 1)};
    Worker& worker = workers_[number];
    worker.begin_search();
    worker.has_colleagues_ = true;
    worker.help_until([this] { return stopped_.load(); }, nullptr);
    report_nodes(worker);
    for (const std::function<void()>& join : joins) {
        if (join) join();
    }
}

void ThreadPool::stop() {
    stopped_ = true;
    alert(~Crew{0});
}

void ThreadPool::alert(Crew crew) {
    for (Worker& worker : workers_) {
        if ((crew & worker.as_crew_) != 0) worker.is_alerted_ = true;
    }
}

void ThreadPool::forget() {
    for (Worker& worker : workers_) {
        worker.local_table().forget();
        worker.values().forget();
        worker.gains().forget();
    }
}

void ThreadPool::report_nodes(Worker& worker) {
    nodes_.fetch_add(worker.nodes_ - worker.reported_nodes_, std::memory_order_relaxed);
    worker.reported_nodes_ = worker.nodes_;
}

void ThreadPool::check_in(Worker& worker) {
    if (worker.nodes_ - worker.reported_nodes_ > nodes_per_report_) report_nodes(worker);
    if (watch_.node_limit && nodes_known_to(worker) >= *watch_.node_limit) stop();
    if (watch_.on_poll != nullptr && &worker == &leader()) watch_.on_poll();
    const bool ticks = watch_.on_tick && &worker == &leader();
    if (!watch_.time_limit && !ticks) return;
    const Seconds now = elapsed();
    if (watch_.time_limit && now >= *watch_.time_limit) stop();
    if (ticks && now >= next_tick_) {
        next_tick_ = now + kTickInterval;
        watch_.on_tick();
    }
}

SplitPoint* ThreadPool::join_best_offer(Worker& seeker, const SplitPoint* ancestor) {
    // An offer cannot be withdrawn while its owner's list is locked, so the best one's stays so.
    std::unique_lock<std::mutex> best_owner;
    SplitPoint* best = nullptr;
    std::optional<int> best_appeal;
    const Crew owners = ancestor != nullptr ? ancestor->crew() : ~Crew{0};
    for (Worker& owner : workers_) {
        if (&owner == &seeker || (owners & owner.as_crew_) == 0 || stopped_) continue;
        if (owner.open_offers_.load(std::memory_order_relaxed) == 0) continue;
        std::unique_lock lock{owner.offers_mutex_, std::try_to_lock};
        if (!lock) continue;
        const SplitPoint* const earlier_best = best;
        for (SplitPoint* const offer : owner.offers_) {
            ++seeker.offers_read_;
            const std::optional<int> appeal = offer->appeal();
            if (appeal > best_appeal && (ancestor == nullptr || offer->lies_below(*ancestor))) {
                best = offer;
                best_appeal = appeal;
            }
        }
        if (best != earlier_best) best_owner = std::move(lock);
    }
    if (best != nullptr) best->add_helper(seeker.as_crew_);
    return best;
}

}  // namespace outflank
