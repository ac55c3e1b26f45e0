#include "base/jobs.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace outflank {

void Jobs::run(int count, const std::function<void(int)>& job) const {
    run_by_thread(count, [&job](int index, int /*thread*/) { job(index); });
}

void Jobs::run_by_thread(int count, const std::function<void(int, int)>& job) const {
    std::atomic<int> next{0};
    std::mutex mutex;
    std::exception_ptr failure;
    const auto work = [&](int thread) {
        try {
            for (int index = next++; index < count; index = next++) {
                throw_if_stopped();
                job(index, thread);
            }
        } catch (...) {
            const std::lock_guard lock{mutex};
            if (!failure) failure = std::current_exception();
            next = count;
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int i = 1; i < std::min(threads, count); ++i) helpers.emplace_back(work, i);
        work(0);
    }
    if (failure) std::rethrow_exception(failure);
}

void Jobs::run_step(std::string_view step, int count, const std::function<void(int)>& job) const {
    StepProgress progress{*this, step, count};
    run(count, [&](int index) {
        job(index);
        progress.advance();
    });
}

StepProgress::StepProgress(const Jobs& jobs, std::string_view step, int total)
    : jobs_{jobs}, step_{step}, total_{total} {
    advance(0);
}

void StepProgress::advance(int units) {
    const std::lock_guard lock{mutex_};
    done_ += units;
    if (jobs_.on_progress) jobs_.on_progress(step_, done_, total_);
}

}  // namespace outflank
