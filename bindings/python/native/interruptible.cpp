#include "bindings/python/native/interruptible.hpp"

#include <chrono>
#include <future>
#include <thread>

#include "bindings/python/native/bindings.hpp"

namespace outflank::python {
namespace {

constexpr std::chrono::milliseconds kSignalInterval{10};

/// Up to 3.13, an interpreter that is exiting unwinds each daemon thread that asks for the GIL,
/// which would abort the process in the first `noexcept` frame. Later ones park it, as this does.
struct ParkIfUnwound {
    bool is_armed = true;

    ~ParkIfUnwound() {
        if (!is_armed) return;
        for (;;) std::this_thread::sleep_for(std::chrono::hours{1});
    }
};

bool ends_soon(const std::future<void>& work) {
    PyThreadState* const state = PyEval_SaveThread();
    const bool has_ended = work.wait_for(kSignalInterval) == std::future_status::ready;
    ParkIfUnwound park;
    PyEval_RestoreThread(state);
    park.is_armed = false;
    return has_ended;
}

}  // namespace

void run_interruptibly(const std::function<void(const std::stop_token&)>& work,
                       const std::stop_source& stop) {
    std::future<void> running = std::async(std::launch::async, std::cref(work), stop.get_token());
    bool has_raised = false;
    while (!ends_soon(running)) {
        if (has_raised || PyErr_CheckSignals() == 0) continue;
        has_raised = true;
        std::stop_source{stop}.request_stop();
    }
    if (has_raised) throw nb::python_error{};
    running.get();
}

}  // namespace outflank::python
