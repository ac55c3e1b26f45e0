#include "base/host/signals.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

namespace outflank::system {
namespace {

/// A handler may do next to nothing, so it writes to this pipe and a thread does the rest.
std::atomic<int> wake_up_pipe{-1};

void on_interrupt(int /*signal*/) {
    const int saved_errno = errno;
    const char byte = 0;
    [[maybe_unused]] const auto written = write(wake_up_pipe, &byte, 1);
    errno = saved_errno;
}

void set_handler(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

}  // namespace

void ignore_broken_pipes() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    for (const int signal : {SIGPIPE, SIGXFSZ}) set_handler(signal, SIG_IGN);
}

InterruptWatch::InterruptWatch() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category(), "pipe"};
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    wake_up_pipe = ends[1];
    watcher_ = std::thread{&InterruptWatch::watch, this, ends[0]};
    for (const int signal : {SIGINT, SIGTERM}) set_handler(signal, on_interrupt);
}

InterruptWatch::~InterruptWatch() {
    for (const int signal : {SIGINT, SIGTERM}) set_handler(signal, SIG_DFL);
    close(wake_up_pipe.exchange(-1));
    watcher_.join();
}

void InterruptWatch::watch(int channel) {
    // This thread sleeps for good, and ThreadSanitizer would hold a handler back until it woke.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);

    std::optional<Stopwatch> since_first;
    for (char byte = 0; read(channel, &byte, 1) == 1;) {
        if (!since_first) since_first.emplace();
        if (since_first->elapsed() > kSameRequest) std::_Exit(128 + SIGINT);
        source_.request_stop();
    }
    close(channel);
}

}  // namespace outflank::system
