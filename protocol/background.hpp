#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

#include "engine/clock.hpp"

namespace outflank::protocol {

/// The thread that runs commands, one at a time and in order, while input goes on being read.
/// Each job has its own stop token from the moment it is posted. So an interruption reaches exactly
/// the jobs that came before it, started or not; they all still run, and can say that they were cut
/// short.
class Background {
public:
    using Job = std::function<void(const std::stop_token&)>;

    enum class Kind : std::uint8_t {
        Task,      ///< Somebody waits for its answer.
        Analysis,  ///< It reports as it goes, for as long as anybody cares.
        Idle,      ///< It runs while there is nothing else to do.
    };

    Background() = default;
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background();

    /// Waits if very many jobs are queued, so that a flood of input cannot fill the memory.
    void post(Job job, Kind kind = Kind::Task);

    /// Started whenever the other jobs have run out, and interrupted by the next or by `finish`.
    void set_idle_job(Job job);

    void interrupt();
    void interrupt_analyses();

    /// Waits for the jobs, and interrupts any that runs for longer than `patience`. False if
    /// one was cut short so. Throws whatever a job has thrown.
    bool finish(std::optional<Seconds> patience = {});

    /// Interrupts the running job and runs no more. A job that throws has this effect too.
    void shut_down();
    void shut_down_and_wait();
    [[nodiscard]] std::stop_token shutdown_token() const { return shutdown_.get_token(); }

private:
    struct QueuedJob {
        Job job;
        Kind kind;
        std::stop_source stop;
    };

    void work();
    void end_idle_job();

    std::mutex mutex_;
    std::condition_variable changed_;
    /// The first one is running.
    std::deque<QueuedJob> queue_;
    Job idle_job_;
    bool finishing_ = false;
    Stopwatch running_for_;
    std::exception_ptr failure_;
    std::stop_source shutdown_;
    std::thread thread_{&Background::work, this};
};

}  // namespace outflank::protocol
