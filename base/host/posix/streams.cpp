#include "base/host/streams.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/system/descriptor.hpp"

namespace outflank::system {
namespace {

/// Whether the stream became ready for `events`, or broke, before a stop or the end of patience.
bool await_stream(int stream, short events, const std::stop_token& stop,
                  std::optional<Seconds> patience = {}) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category(), "pipe"};
    const Descriptor alarm{ends[0]};
    Descriptor trigger{ends[1]};
    const std::stop_callback on_stop{stop, [&trigger] { trigger.close(); }};

    std::array<pollfd, 2> watched{{{stream, events, 0}, {alarm.number(), POLLIN, 0}}};
    const int milliseconds = patience ? static_cast<int>(patience->count() * 1000) : -1;
    while (poll(watched.data(), watched.size(), milliseconds) < 0) {
        if (errno != EINTR) throw std::system_error{errno, std::generic_category(), "poll"};
    }
    return watched[0].revents != 0 && !stop.stop_requested();
}

}  // namespace

void prepare_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

std::optional<std::string> read_input(const std::stop_token& stop,
                                      std::optional<Seconds> patience) {
    std::array<char, 1 << 14> bytes{};
    while (await_stream(STDIN_FILENO, POLLIN, stop, patience)) {
        const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count > 0) return std::string{bytes.data(), static_cast<std::size_t>(count)};
        if (count == 0 || (errno != EINTR && errno != EAGAIN)) return std::string{};
    }
    return std::nullopt;
}

bool write_output(std::string_view text) {
    while (!text.empty()) {
        const ssize_t count = write(STDOUT_FILENO, text.data(), text.size());
        if (count >= 0) {
            text.remove_prefix(count);
        } else if (errno == EPIPE || errno == ECONNRESET) {
            return false;
        } else if (errno == EAGAIN) {
            await_stream(STDOUT_FILENO, POLLOUT, {});
        } else if (errno != EINTR) {
            throw Error{"cannot write the output: " + std::generic_category().message(errno)};
        }
    }
    return true;
}

bool await_closed_output(const std::stop_token& stop) {
    return await_stream(STDOUT_FILENO, 0, stop);
}

}  // namespace outflank::system
