#pragma once

#include <functional>
#include <stop_token>

namespace outflank::python {

/// Runs work that touches no Python object on a thread of its own, while this one waits without
/// the GIL and listens for signals. If a handler raises, as Ctrl-C's does, the work is stopped and
/// the exception goes on.
void run_interruptibly(const std::function<void(const std::stop_token&)>& work,
                       const std::stop_source& stop = {});

}  // namespace outflank::python
