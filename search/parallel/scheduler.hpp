#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace outflank {

/// What a thread has done since it last said so.
struct Toil {
    std::uint64_t nodes = 0;
    /// The nodes among them that used the shared table, and so took far longer.
    unsigned large_nodes = 0;
    /// Other threads' offers that it has looked at.
    unsigned offers_read = 0;
};

/// All that a search asks of the system's threads, so that a benchmark can stand in for more cores
/// than the machine has.
class Scheduler {
public:
    /// An idle thread yields so many times before it starts to sleep between looks for work.
    static constexpr int kRoundsBeforeSleep = 200;
    static constexpr std::chrono::microseconds kSleep{100};

    Scheduler() = default;
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;
    virtual ~Scheduler() = default;

    /// Runs the job beside the caller. Returns the way to wait for its end, which must be called
    /// once; or nothing, if the system has no more threads to give.
    [[nodiscard]] virtual std::function<void()> start(std::function<void()> job) = 0;
    /// Called often, and before each step that other threads can see. The caller holds no lock.
    virtual void note(Toil toil) = 0;
    /// The caller has found no work so many times in a row.
    virtual void rest(int idle_rounds) = 0;

    /// The real threads. It has no state.
    [[nodiscard]] static Scheduler& of_system();
};

}  // namespace outflank
