#pragma once

#include <stop_token>
#include <thread>

#include "base/stopwatch.hpp"

namespace outflank::system {

/// Makes writing to a closed pipe, or past the limit on a file's size, an ordinary write error
/// rather than the end of the process.
void ignore_broken_pipes();

/// While it lives, Ctrl-C or a request to terminate stops its token and not the process. A second
/// one a while later ends the process after all. Only one may live at a time.
class InterruptWatch {
public:
    InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;
    ~InterruptWatch();

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }
    [[nodiscard]] bool interrupted() const { return source_.stop_requested(); }

private:
    /// `timeout` and shells signal both a process and its group: that is still one request.
    static constexpr Seconds kSameRequest{0.5};

    /// Passes requests on to `source_`, until the channel closes.
    void watch(int channel);

    std::stop_source source_;
    std::thread watcher_;
};

}  // namespace outflank::system
