#include "protocol/background.hpp"

#include <utility>

namespace outflank::protocol {
namespace {

constexpr std::size_t kLongestQueue = 1024;

}  // namespace

Background::~Background() {
    shut_down_and_wait();
}

void Background::post(Job job, Kind kind) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return queue_.size() < kLongestQueue; });
    if (shutdown_.stop_requested()) return;
    if (queue_.empty()) running_for_ = {};
    end_idle_job();
    queue_.push_back({.job = std::move(job), .kind = kind});
    changed_.notify_all();
}

void Background::set_idle_job(Job job) {
    const std::lock_guard lock{mutex_};
    idle_job_ = std::move(job);
}

void Background::end_idle_job() {
    if (!queue_.empty() && queue_.front().kind == Kind::Idle) queue_.front().stop.request_stop();
}

void Background::interrupt() {
    const std::lock_guard lock{mutex_};
    for (QueuedJob& queued : queue_) queued.stop.request_stop();
}

void Background::interrupt_analyses() {
    const std::lock_guard lock{mutex_};
    for (QueuedJob& queued : queue_) {
        if (queued.kind == Kind::Analysis) queued.stop.request_stop();
    }
}

bool Background::finish(std::optional<Seconds> patience) {
    bool in_time = true;
    std::unique_lock lock{mutex_};
    finishing_ = true;
    end_idle_job();
    while (!queue_.empty()) {
        if (patience && running_for_.elapsed() < *patience) {
            changed_.wait_for(lock, *patience - running_for_.elapsed());
            continue;
        }
        if (patience && queue_.front().stop.request_stop()) in_time = false;
        changed_.wait(lock);
    }
    finishing_ = false;
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return in_time;
}

void Background::shut_down() {
    const std::lock_guard lock{mutex_};
    shutdown_.request_stop();
    if (!queue_.empty()) queue_.front().stop.request_stop();
    changed_.notify_all();
}

void Background::shut_down_and_wait() {
    shut_down();
    if (thread_.joinable()) thread_.join();
}

void Background::work() {
    std::unique_lock lock{mutex_};
    for (;;) {
        changed_.wait(lock, [&] { return !queue_.empty() || shutdown_.stop_requested(); });
        if (shutdown_.stop_requested()) break;
        const QueuedJob& queued = queue_.front();
        lock.unlock();
        try {
            queued.job(queued.stop.get_token());
            lock.lock();
        } catch (...) {
            lock.lock();
            failure_ = std::current_exception();
            shutdown_.request_stop();
        }
        const bool falls_idle = queue_.size() == 1 && queued.kind != Kind::Idle;
        queue_.pop_front();
        if (falls_idle && idle_job_ && !finishing_) queue_.push_back({idle_job_, Kind::Idle});
        running_for_ = {};
        changed_.notify_all();
    }
    queue_.clear();
    changed_.notify_all();
}

}  // namespace outflank::protocol
