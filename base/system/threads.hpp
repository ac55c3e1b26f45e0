#pragma once

#include <functional>
#include <thread>

namespace outflank::system {

/// For a job whose starter stays busy. Linux often queues a new thread behind that one, for some
/// milliseconds, while other cores idle. Once it runs, it may use the same cores as its starter.
/// Throws as `std::thread` does.
[[nodiscard]] std::thread start_on_another_core(std::function<void()> job);

}  // namespace outflank::system
