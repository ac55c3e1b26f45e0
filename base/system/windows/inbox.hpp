#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

#include "base/stopwatch.hpp"
#include "base/system/windows/handle.hpp"

namespace outflank::system {

/// The bytes of a pipe, console or file as they arrive. Windows has no wait that suits them all, so
/// a thread does the reading.
class Inbox {
public:
    enum class WhenFull : bool { Wait, DropOldest };

    Inbox(Handle source, std::size_t capacity, WhenFull when_full);
    Inbox(const Inbox&) = delete;
    Inbox& operator=(const Inbox&) = delete;
    ~Inbox();

    [[nodiscard]] static Inbox& of_standard_input();

    /// Whether there are bytes or the end has come, before a stop or the end of patience.
    [[nodiscard]] bool await(const std::stop_token& stop, std::optional<Seconds> patience) const;
    /// At most so many of the bytes that are there.
    [[nodiscard]] std::string take(std::size_t most = std::string::npos);
    [[nodiscard]] std::string peek() const;

private:
    /// The thread may be stuck in a read, and so outlive the inbox.
    struct Shared {
        std::mutex mutex;
        std::condition_variable_any changed;
        std::string bytes;
        bool has_ended = false;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace outflank::system
