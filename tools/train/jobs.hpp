#pragma once

#include <functional>
#include <stop_token>
#include <string_view>

namespace outflank::train {

/// Runs the steps of training on several threads, and says how far they have come.
struct Jobs {
    /// Thrown by `run` after a stop.
    struct Stopped {};

    int threads = 1;
    std::stop_token stop;
    /// Called by one thread at a time.
    std::function<void(std::string_view step, int done, int total)> on_progress;

    /// Calls `job` with each number below `count`, in no fixed order. If one throws, so does this.
    void run(std::string_view step, int count, const std::function<void(int)>& job) const;

    /// For a long job to call now and then.
    void throw_if_stopped() const {
        if (stop.stop_requested()) throw Stopped{};
    }
};

}  // namespace outflank::train
