// What is the same on all systems.
#include "engine/system/child_process.hpp"

#include <fmt/core.h>

namespace outflank::system {

std::string ChildExit::text() const {
    return signal != 0 ? fmt::format("signal {}", signal) : fmt::format("exit status {}", code);
}

ChildLine ChildProcess::read_line(Seconds patience) {
    const Stopwatch stopwatch;
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && unread_.size() <= options_.longest_line) {
        const Transfer outcome = read_more(patience - stopwatch.elapsed());
        if (outcome == Transfer::Closed && !unread_.empty()) {
            unread_ += '\n';
        } else if (outcome != Transfer::Done) {
            return {outcome, {}};
        }
        end = unread_.find('\n');
    }
    if (end > options_.longest_line) return {Transfer::TooLong, {}};
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (line.ends_with('\r')) line.pop_back();
    return {Transfer::Done, std::move(line)};
}

}  // namespace outflank::system
