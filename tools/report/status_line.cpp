#include "tools/report/status_line.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "base/host/terminal.hpp"
#include "tools/report/output.hpp"

namespace outflank::report {
namespace {

constexpr std::string_view kEraseToEnd = "\x1b[K";

void rewrite_line(std::string_view text) {
    std::fputs(fmt::format("\r{}{}", text, kEraseToEnd).c_str(), stderr);
}

}  // namespace

StatusLine::StatusLine() : visible_{!is_quiet() && system::is_terminal(system::Stream::Errors)} {}

void StatusLine::show(std::string_view text) {
    if (!visible_) return;
    rewrite_line(text.substr(0, system::terminal_width(system::Stream::Errors) - 1));
    showing_ = true;
}

void StatusLine::clear() {
    if (showing_) rewrite_line("");
    showing_ = false;
}

std::string minutes_and_seconds(Seconds time) {
    const auto seconds = static_cast<std::int64_t>(time.count());
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string progress_bar(double share, Seconds elapsed) {
    constexpr int kWidth = 20;

    const std::string filled(static_cast<std::size_t>(share * kWidth), '#');
    std::string bar = fmt::format("[{:-<{}}] {}%", filled, kWidth, static_cast<int>(share * 100));
    if (share > 0) bar += fmt::format(", {} left", minutes_and_seconds(elapsed * (1 / share - 1)));
    return bar;
}

}  // namespace outflank::report
