// What is the same on all systems.
#include "base/host/child_process.hpp"

#include <fmt/core.h>

namespace outflank::system {

std::string ChildExit::text() const {
    return signal != 0 ? fmt::format("signal {}", signal) : fmt::format("exit status {}", code);
}

ChildLine ChildProcess::read_line(Seconds patience) {
    const Stopwatch stopwatch;
    Transfer outcome = Transfer::Closed;
    std::optional<InputLine> line = lines_.next([&]() -> std::optional<std::string> {
        std::string bytes;
        do {
            outcome = read_more(bytes, patience - stopwatch.elapsed());
        } while (outcome == Transfer::Done && bytes.empty());
        if (outcome != Transfer::Done && outcome != Transfer::Closed) return std::nullopt;
        return bytes;
    });
    if (!line || line->too_long) return {line ? Transfer::TooLong : outcome, {}};
    return {Transfer::Done, std::move(line->text)};
}

}  // namespace outflank::system
