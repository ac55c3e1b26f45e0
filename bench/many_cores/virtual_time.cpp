#include "bench/many_cores/virtual_time.hpp"

#include <algorithm>
#include <utility>

namespace outflank {
namespace {

using namespace std::chrono_literals;

// Estimates. An offer is in another core's cache, and the system wakes a sleeper late.
constexpr auto kOfferTime = 200ns;
constexpr auto kYieldTime = 2us;
constexpr auto kSleepTime = Scheduler::kSleep + 60us;
constexpr auto kStartTime = 50us;

constexpr std::size_t kStackBytes = std::size_t{2} << 20;

/// A context's function takes no pointer.
VirtualTime* starting = nullptr;

}  // namespace

std::function<void()> VirtualTime::start(std::function<void()> job) {
    Fibre& fibre = fibres_.emplace_back();
    fibre.clock = running_->clock + 2 * kStartTime;
    fibre.job = std::move(job);
    getcontext(&fibre.context);
    fibre.context.uc_stack.ss_sp = fibre.stack.emplace(kStackBytes).as<char>().data();
    fibre.context.uc_stack.ss_size = kStackBytes;
    makecontext(&fibre.context, run_job, 0);
    starting = this;
    spend(kStartTime);
    return [this, &fibre] {
        while (!fibre.has_ended) spend(kYieldTime);
    };
}

void VirtualTime::run_job() {
    VirtualTime& time = *starting;
    time.running_->job();
    time.running_->has_ended = true;
    time.spend(Ticks{0});
}

void VirtualTime::note(Toil toil) {
    spend(prices_.node * static_cast<std::int64_t>(toil.nodes) +
          prices_.large_node * toil.large_nodes + kOfferTime * toil.offers_read);
}

void VirtualTime::rest(int idle_rounds) {
    const Ticks time = idle_rounds < kRoundsBeforeSleep ? kYieldTime : kSleepTime;
    at_rest_ += time;
    spend(time);
}

void VirtualTime::spend(Ticks time) {
    running_->clock += time;
    Fibre& earliest = *std::ranges::min_element(fibres_, {}, [](const Fibre& fibre) {
        return std::pair{fibre.has_ended, fibre.clock};
    });
    if (&earliest == running_) return;
    swapcontext(&std::exchange(running_, &earliest)->context, &earliest.context);
}

}  // namespace outflank
