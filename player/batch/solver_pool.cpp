#include "player/batch/solver_pool.hpp"

#include <mutex>
#include <optional>
#include <utility>

#include "base/jobs.hpp"

namespace outflank {
namespace {

constexpr int kMostModestEmpties = 24;
constexpr Depth kMostModestDepth{16};
constexpr std::uint64_t kMostModestNodes = 10'000'000;
constexpr std::size_t kFewestRequestsPerThread = 4;

}  // namespace

SolverPool::SolverPool(SearcherOptions options) : options_{std::move(options)} {
    regroup(1);
}

bool SolverPool::is_modest(const Request& request) {
    const Limits& limits = request.limits;
    // Whoever gives a time wants all that the machine can find in it.
    if (limits.move_time) return false;
    return request.position.empties() <= kMostModestEmpties ||
           (limits.depth && *limits.depth <= kMostModestDepth) ||
           (limits.nodes && *limits.nodes <= kMostModestNodes);
}

bool SolverPool::can_share_out(std::size_t count) const {
    return options_.threads > 1 && options_.hash >= Mebibytes{options_.threads} &&
           count >= kFewestRequestsPerThread * options_.threads;
}

Result SolverPool::search_together(const Request& request, const std::stop_token& stop,
                                   const Observer& observer) {
    regroup(1);
    searchers_.front().forget();
    return searchers_.front().search(request, stop, observer);
}

void SolverPool::share_out(std::span<const Request> requests, const std::stop_token& stop,
                           const Receiver& receive) {
    regroup(options_.threads);
    std::mutex mutex;
    std::vector<std::optional<Result>> finished(requests.size());
    std::size_t handed_over = 0;
    bool has_failed = false;

    const auto finish = [&](std::size_t index, Result result) {
        const std::lock_guard lock{mutex};
        finished[index] = std::move(result);
        for (; !has_failed && handed_over < finished.size() && finished[handed_over];
             ++handed_over) {
            has_failed = true;  // stays so if the receiver throws
            receive(handed_over, *std::exchange(finished[handed_over], std::nullopt));
            has_failed = false;
        }
    };
    const Jobs jobs{.threads = options_.threads};
    jobs.run_by_thread(static_cast<int>(requests.size()), [&](int index, int thread) {
        if (stop.stop_requested()) return;
        searchers_[thread].forget();
        finish(index, searchers_[thread].search(requests[index], stop));
    });
}

void SolverPool::regroup(int count) {
    if (std::ssize(searchers_) == count) return;
    searchers_.clear();
    SearcherOptions share = options_;
    share.threads /= count;
    share.hash = Mebibytes{share.hash.count() / count};
    while (std::ssize(searchers_) < count) searchers_.emplace_back(share);
}

}  // namespace outflank
