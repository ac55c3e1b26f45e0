#pragma once

#include <chrono>
#include <deque>
#include <optional>

#include <ucontext.h>

#include "base/stopwatch.hpp"
#include "base/system/pages.hpp"
#include "search/parallel/scheduler.hpp"

namespace outflank {

/// Runs any number of a search's threads on one core, as if each had a core of its own. A thread's
/// clock counts its own work, and the thread whose clock is the earliest runs next. So waiting and
/// wasted work show as they would, and the same each time; contention for memory does not.
class VirtualTime final : public Scheduler {
public:
    using Ticks = std::chrono::nanoseconds;

    /// What a thread's clock charges for each part of a `Toil`.
    struct Prices {
        Ticks node;
        Ticks large_node;
    };

    /// The caller becomes the first thread.
    explicit VirtualTime(Prices prices) : prices_{prices}, running_{&fibres_.emplace_back()} {}

    std::function<void()> start(std::function<void()> job) override;
    void note(Toil toil) override;
    void rest(int idle_rounds) override;

    /// By the caller's clock.
    [[nodiscard]] Seconds now() const { return running_->clock; }
    /// Of all threads together.
    [[nodiscard]] Seconds time_at_rest() const { return at_rest_; }

private:
    struct Fibre {
        Ticks clock{0};
        bool has_ended = false;
        std::function<void()> job;
        std::optional<system::Pages> stack;
        ucontext_t context{};
    };

    static void run_job();
    void spend(Ticks time);

    Prices prices_;
    std::deque<Fibre> fibres_;
    Fibre* running_;
    Ticks at_rest_{0};
};

}  // namespace outflank
