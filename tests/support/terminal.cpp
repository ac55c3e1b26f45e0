#include "tests/support/terminal.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "base/stopwatch.hpp"
#include "tests/support/program.hpp"

namespace outflank::test {
namespace {

constexpr std::chrono::milliseconds kTerminalPatience{60'000};

}  // namespace

Terminal::Terminal(const std::string& arguments, const std::string& environment)
    : outer_end_{posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)} {
    if (grantpt(outer_end_.number()) != 0 || unlockpt(outer_end_.number()) != 0) {
        throw std::runtime_error{"cannot open a pseudo-terminal"};
    }
    const std::string device = ptsname(outer_end_.number());  // NOLINT(concurrency-mt-unsafe)
    inner_end_ = system::Descriptor{open(device.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC)};
    const std::string script = "echo $$; exec env TERM=xterm " + environment + " \"$0\" " +
                               arguments + R"( <"$1" >"$1" 2>&1)";
    process_.emplace(std::vector<std::string>{"sh", "-c", script, outflank_binary(), device});
    process_id_ = std::stoi(process_->read_line(kTerminalPatience).text);
}

void Terminal::type(std::string_view keys) {
    if (write(outer_end_.number(), keys.data(), keys.size()) != std::ssize(keys)) {
        throw std::runtime_error{"cannot type"};
    }
}

std::string Terminal::read_through(std::string_view text) {
    const Stopwatch stopwatch;
    while (unread_.find(text) == std::string::npos) {
        pollfd watched{outer_end_.number(), POLLIN, 0};
        std::array<char, 4096> bytes{};
        // A running clock keeps the output from ever falling silent.
        const bool ready = stopwatch.elapsed() < kTerminalPatience &&
                           poll(&watched, 1, kTerminalPatience.count()) == 1;
        const ssize_t count = ready ? read(outer_end_.number(), bytes.data(), bytes.size()) : 0;
        if (count <= 0) throw std::runtime_error{"no \"" + std::string{text} + "\" in: " + unread_};
        unread_.append(bytes.data(), count);
        std::erase(unread_, '\r');
    }
    std::string shown = unread_.substr(0, unread_.find(text) + text.size());
    unread_.erase(0, shown.size());
    return shown;
}

void Terminal::send_signal(int signal) const {
    kill(process_id_, signal);
}

system::ChildExit Terminal::wait_for_exit() {
    return process_.value().wait(kTerminalPatience).value();
}

bool Terminal::is_in_usual_mode() const {
    termios mode{};
    tcgetattr(inner_end_.number(), &mode);
    return (mode.c_lflag & ICANON) != 0 && (mode.c_lflag & ECHO) != 0;
}

}  // namespace outflank::test
