#include "tools/train/jobs.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace outflank::train {

void Jobs::run(std::string_view step, int count, const std::function<void(int)>& job) const {
    std::atomic<int> next{0};
    std::mutex mutex;
    int done = 0;
    std::exception_ptr failure;
    const auto work = [&] {
        try {
            for (int index = next++; index < count; index = next++) {
                throw_if_stopped();
                job(index);
                const std::lock_guard lock{mutex};
                if (on_progress) on_progress(step, ++done, count);
            }
        } catch (...) {
            const std::lock_guard lock{mutex};
            if (!failure) failure = std::current_exception();
            next = count;
        }
    };
    if (on_progress) on_progress(step, 0, count);
    {
        std::vector<std::jthread> helpers;
        for (int i = 1; i < std::min(threads, count); ++i) helpers.emplace_back(work);
        work();
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace outflank::train
