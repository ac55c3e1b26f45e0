#include "search/parallel/scheduler.hpp"

#include <memory>
#include <new>
#include <system_error>
#include <thread>
#include <utility>

#include "base/system/pages.hpp"
#include "base/system/threads.hpp"

namespace outflank {
namespace {

/// Where address space is limited, stacks must leave so much for what a search allocates.
#ifdef __EMSCRIPTEN__
constexpr std::size_t kSpareBytes = 0;  // There it would be real memory.
#else
constexpr std::size_t kSpareBytes = std::size_t{8} << 20;
#endif

class SystemScheduler final : public Scheduler {
public:
    std::function<void()> start(std::function<void()> job) override {
        try {
            const system::Pages spare{kSpareBytes};
            // Nothing may fail once the thread runs.
            const auto thread = std::make_shared<std::thread>();
            std::function<void()> join = [thread] { thread->join(); };
            *thread = system::start_on_another_core(std::move(job));
            return join;
        } catch (const std::system_error&) {
            return {};
        } catch (const std::bad_alloc&) {
            return {};
        }
    }

    void note(Toil /*toil*/) override {}

    void rest(int idle_rounds) override {
        if (idle_rounds < kRoundsBeforeSleep) {
            std::this_thread::yield();
        } else {
            std::this_thread::sleep_for(kSleep);
        }
    }
};

}  // namespace

Scheduler& Scheduler::of_system() {
    static SystemScheduler scheduler;
    return scheduler;
}

}  // namespace outflank
