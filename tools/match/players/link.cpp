#include "tools/match/players/link.hpp"

#include <fmt/core.h>

#include "base/host/command_line.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "tools/match/fault.hpp"

namespace outflank::match {
namespace {

/// Far more than the commentary of a long search.
constexpr std::size_t kMostLines = 100'000;
constexpr std::size_t kMostBytes = std::size_t{16} << 20;

constexpr Seconds kTimeToQuit{1};
/// An engine that has crashed may first have a core dump to write.
constexpr Seconds kTimeToEnd{5};

std::string describe_ending(system::ChildProcess& process) {
    const std::optional<system::ChildExit> exit = process.wait(kTimeToEnd);
    std::string ending = exit ? "ended with " + exit->text() : "closed its input or output";
    const std::string errors{trimmed(process.last_errors())};
    if (errors.empty()) return ending;
    return fmt::format("{} after saying \"{}\"", ending, errors.substr(errors.rfind('\n') + 1));
}

}  // namespace

Link::Link(std::string_view command, const std::filesystem::path& folder, std::string label,
           std::stop_token stop)
    : process_{system::split_command_line(command), {.folder = folder, .stop = std::move(stop)}},
      label_{std::move(label)} {}

void Link::allow(Seconds time) {
    stopwatch_ = {};
    allowed_ = time;
    lines_received_ = 0;
    bytes_received_ = 0;
}

void Link::send(std::string_view line) {
    log_line(fmt::format("{} > {}", label_, line));
    last_sent_ = line;
    const system::Transfer outcome = process_.write(last_sent_ + '\n', allowed_ - elapsed());
    if (outcome != system::Transfer::Done) fail(outcome);
}

std::string Link::receive() {
    const system::ChildLine line = process_.read_line(allowed_ - elapsed());
    if (line.outcome != system::Transfer::Done) fail(line.outcome);
    bytes_received_ += line.text.size();
    if (++lines_received_ > kMostLines || bytes_received_ > kMostBytes) {
        fail(system::Transfer::TooLong);
    }
    log_line(fmt::format("{} < {}", label_, printable(line.text)));
    return std::string{trimmed(line.text)};
}

void Link::quit() {
    if (process_.write("quit\n", Seconds{0}) != system::Transfer::Done) return;
    process_.close_input();
    process_.wait(kTimeToQuit);
}

void Link::fail(system::Transfer outcome) {
    switch (outcome) {
        case system::Transfer::Stopped: throw Stopped{};
        case system::Transfer::TooLong:
            throw EngineFault{Fault::Flood, "flooded its output after " + excerpt(last_sent_)};
        case system::Transfer::TimedOut:
            throw EngineFault{Fault::Hang, fmt::format("did not answer {} within {:g} s",
                                                       excerpt(last_sent_), allowed_.count())};
        default: throw EngineFault{Fault::Crash, describe_ending(process_)};
    }
}

}  // namespace outflank::match
