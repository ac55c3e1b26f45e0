#include "base/host/raw_terminal.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include <termios.h>
#include <unistd.h>

#include "base/host/terminal.hpp"

namespace outflank::system {
namespace {

/// Those that end or suspend the process. One that is already handled or ignored is left so.
constexpr std::array kLeavingSignals{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGABRT,
                                     SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGALRM,
                                     SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ, SIGTSTP};

termios usual_mode;

void enter_raw_mode() {
    termios mode = usual_mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

void leave_raw_mode() {
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
}

void swap_handler(int signal, void (*from)(int), void (*to)(int)) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != from) return;
    action.sa_handler = to;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

void on_leaving(int signal) {
    const int saved_errno = errno;
    leave_raw_mode();
    swap_handler(signal, on_leaving, SIG_DFL);
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, signal);
    pthread_sigmask(SIG_UNBLOCK, &blocked, nullptr);
    raise(signal);
    // Only a process that was suspended gets here.
    swap_handler(signal, SIG_DFL, on_leaving);
    enter_raw_mode();
    errno = saved_errno;
}

std::string_view variable(const char* name) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets one
    return value == nullptr ? "" : value;
}

}  // namespace

RawTerminal::RawTerminal() : active_{tcgetattr(STDIN_FILENO, &usual_mode) == 0} {
    if (!active_) return;
    for (const int signal : kLeavingSignals) swap_handler(signal, SIG_DFL, on_leaving);
    enter_raw_mode();
}

RawTerminal::~RawTerminal() {
    if (!active_) return;
    leave_raw_mode();
    for (const int signal : kLeavingSignals) swap_handler(signal, on_leaving, SIG_DFL);
}

bool output_takes_colour() {
    return is_terminal(Stream::Output) && variable("NO_COLOR").empty() &&
           variable("TERM") != "dumb";
}

bool locale_is_utf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const std::string_view locale = variable(name);
        if (locale.empty()) continue;
        return locale.find("UTF") != std::string_view::npos ||
               locale.find("utf") != std::string_view::npos;
    }
    return false;
}

}  // namespace outflank::system
