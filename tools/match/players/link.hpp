#pragma once

#include <stop_token>
#include <string>
#include <string_view>

#include "base/host/child_process.hpp"
#include "base/jobs.hpp"

namespace outflank::match {

/// The lines to and from an engine. Whatever goes wrong with them is an `EngineFault`.
class Link {
public:
    /// `label` marks its lines in the log. Throws `Error` if the program cannot be started.
    Link(std::string_view command, const std::filesystem::path& folder, std::string label,
         std::stop_token stop);

    /// Everything up to the next call must be done within this time, and with bounded output.
    void allow(Seconds time);
    [[nodiscard]] Seconds elapsed() const { return stopwatch_.elapsed(); }

    void send(std::string_view line);
    /// Without the blanks at its ends.
    [[nodiscard]] std::string receive();

    /// Gives the engine a moment to end by itself.
    void quit();

private:
    [[noreturn]] void fail(system::Transfer outcome);

    system::ChildProcess process_;
    std::string label_;
    std::string last_sent_;
    Stopwatch stopwatch_;
    Seconds allowed_{0};
    std::size_t lines_received_ = 0;
    std::size_t bytes_received_ = 0;
};

}  // namespace outflank::match
