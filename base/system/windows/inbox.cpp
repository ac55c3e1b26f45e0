#include "base/system/windows/inbox.hpp"

#include <algorithm>
#include <array>
#include <thread>

namespace outflank::system {

Inbox::Inbox(Handle source, std::size_t capacity, WhenFull when_full) {
    std::thread{[shared = shared_, source = std::move(source), capacity, when_full] {
        std::array<char, 1 << 14> block;
        for (bool has_ended = false; !has_ended;) {
            DWORD size = 0;
            const bool was_read =
                ReadFile(source.get(), block.data(), DWORD{sizeof block}, &size, nullptr) != 0;
            // Ctrl-C cuts a read of the console short.
            if (size == 0 && GetLastError() == ERROR_OPERATION_ABORTED) continue;
            std::unique_lock lock{shared->mutex};
            std::string& bytes = shared->bytes;
            bytes.append(block.data(), size);
            if (!was_read || size == 0) shared->has_ended = true;
            if (when_full == WhenFull::DropOldest && bytes.size() > capacity) {
                bytes.erase(0, bytes.size() - capacity);
            }
            shared->changed.notify_all();
            shared->changed.wait(lock,
                                 [&] { return bytes.size() <= capacity || shared->has_ended; });
            has_ended = shared->has_ended;
        }
    }}.detach();
}

Inbox::~Inbox() {
    const std::lock_guard lock{shared_->mutex};
    shared_->has_ended = true;
    shared_->changed.notify_all();
}

Inbox& Inbox::of_standard_input() {
    static Inbox inbox{Handle{GetStdHandle(STD_INPUT_HANDLE)}, 1 << 16, WhenFull::Wait};
    return inbox;
}

bool Inbox::await(const std::stop_token& stop, std::optional<Seconds> patience) const {
    // A longer time would overflow the clock.
    constexpr Seconds kLongestPatience{1e8};
    const auto has_news = [this] { return !shared_->bytes.empty() || shared_->has_ended; };
    std::unique_lock lock{shared_->mutex};
    const bool is_ready =
        patience
            ? shared_->changed.wait_for(lock, stop, std::min(*patience, kLongestPatience), has_news)
            : shared_->changed.wait(lock, stop, has_news);
    return is_ready && !stop.stop_requested();
}

std::string Inbox::take(std::size_t most) {
    const std::lock_guard lock{shared_->mutex};
    std::string taken = shared_->bytes.substr(0, most);
    shared_->bytes.erase(0, most);
    shared_->changed.notify_all();
    return taken;
}

std::string Inbox::peek() const {
    const std::lock_guard lock{shared_->mutex};
    return shared_->bytes;
}

}  // namespace outflank::system
