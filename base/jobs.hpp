#pragma once

#include <functional>
#include <mutex>
#include <stop_token>
#include <string_view>

namespace outflank {

/// Thrown through work that is no longer wanted.
struct Stopped {};

/// Runs the steps of a long task on several threads, and says how far they have come.
struct Jobs {
    int threads = 1;
    std::stop_token stop;
    /// Called by one thread at a time.
    std::function<void(std::string_view step, int done, int total)> on_progress;

    /// Calls `job` with each number below `count`, in no fixed order. If one throws, so does this.
    void run(int count, const std::function<void(int)>& job) const;
    /// The same, telling each job the number of its thread, which is below `threads`.
    void run_by_thread(int count, const std::function<void(int index, int thread)>& job) const;
    /// The same as a whole step, with each job a unit of its progress.
    void run_step(std::string_view step, int count, const std::function<void(int)>& job) const;

    /// For a long job to call now and then.
    void throw_if_stopped() const {
        if (stop.stop_requested()) throw Stopped{};
    }
};

/// How far one step has come. Any thread may add to it.
class StepProgress {
public:
    StepProgress(const Jobs& jobs, std::string_view step, int total);

    void advance(int units = 1);

private:
    const Jobs& jobs_;
    std::string_view step_;
    int total_;
    int done_ = 0;
    std::mutex mutex_;
};

}  // namespace outflank
