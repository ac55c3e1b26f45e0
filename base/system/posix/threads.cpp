#include "base/system/threads.hpp"

#include <future>
#include <utility>

#include <pthread.h>
#include <sched.h>

namespace outflank::system {

std::thread start_on_another_core(std::function<void()> job) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        std::promise<void> move;
        std::thread thread{[job = std::move(job), allowed, moved = move.get_future()] {
            moved.wait();
            sched_setaffinity(0, sizeof allowed, &allowed);
            job();
        }};
        cpu_set_t others = allowed;
        CPU_CLR(static_cast<std::size_t>(sched_getcpu()), &others);
        // With no other core this fails, and the thread stays.
        pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);
        move.set_value();
        return thread;
    }
#endif
    return std::thread{std::move(job)};
}

}  // namespace outflank::system
