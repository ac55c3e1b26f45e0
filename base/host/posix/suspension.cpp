#include "base/host/suspension.hpp"

#include <atomic>
#include <csignal>

namespace outflank::system {
namespace {

/// Being stopped cannot be observed, but being continued can.
std::atomic<unsigned> continuations{0};

}  // namespace

unsigned count_continuations() {
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) { ++continuations; };
    action.sa_flags = SA_RESTART;
    sigaction(SIGCONT, &action, nullptr);
    return continuations;
}

}  // namespace outflank::system
