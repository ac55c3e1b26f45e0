#include "base/host/signals.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <optional>
#include <system_error>

#include <fcntl.h>

#include "base/system/windows/handle.hpp"

namespace outflank::system {
namespace {

std::atomic<int> wake_up_pipe{-1};

BOOL WINAPI on_interrupt(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
    return _write(wake_up_pipe, "!", 1) == 1 ? TRUE : FALSE;
}

}  // namespace

void ignore_broken_pipes() {}

InterruptWatch::InterruptWatch() {
    std::array<int, 2> ends{};
    if (_pipe(ends.data(), 0, _O_BINARY | _O_NOINHERIT) != 0) {
        throw std::system_error{errno, std::generic_category(), "pipe"};
    }
    wake_up_pipe = ends[1];
    watcher_ = std::thread{&InterruptWatch::watch, this, ends[0]};
    SetConsoleCtrlHandler(on_interrupt, TRUE);
}

InterruptWatch::~InterruptWatch() {
    SetConsoleCtrlHandler(on_interrupt, FALSE);
    _close(wake_up_pipe.exchange(-1));
    watcher_.join();
}

void InterruptWatch::watch(int channel) {
    constexpr int kInterrupted = 130;
    std::optional<Stopwatch> since_first;
    for (char byte = 0; _read(channel, &byte, 1) == 1;) {
        if (!since_first) since_first.emplace();
        if (since_first->elapsed() > kSameRequest) std::_Exit(kInterrupted);
        source_.request_stop();
    }
    _close(channel);
}

}  // namespace outflank::system
