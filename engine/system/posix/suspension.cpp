#include "engine/system/suspension.hpp"

#include <atomic>
#include <csignal>

namespace outflank::system {
namespace {

/// Being stopped cannot be observed, but being continued can.
std::atomic<unsigned> continuations{0};

}  // namespace

SuspensionWatch::SuspensionWatch() : continuations_before_{continuations} {
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) { ++continuations; };
    action.sa_flags = SA_RESTART;
    sigaction(SIGCONT, &action, nullptr);
}

bool SuspensionWatch::was_suspended() const {
    return continuations != continuations_before_;
}

}  // namespace outflank::system
