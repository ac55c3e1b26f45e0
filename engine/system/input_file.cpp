#include "engine/system/input_file.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "engine/error.hpp"

namespace outflank::system {
namespace {

[[noreturn]] void fail_to_read() {
    throw Error{"cannot read: " + std::generic_category().message(errno)};
}

}  // namespace

InputFile::InputFile(const std::filesystem::path& path)
    : file_{open(path.c_str(), O_RDONLY | O_CLOEXEC)} {
    if (file_.number() < 0) fail_to_read();
}

int InputFile::number() const {
    return file_.number() < 0 ? STDIN_FILENO : file_.number();
}

bool InputFile::is_ready(std::chrono::milliseconds patience) const {
    pollfd request{.fd = number(), .events = POLLIN, .revents = 0};
    return poll(&request, 1, static_cast<int>(patience.count())) > 0;
}

std::size_t InputFile::read_some(std::span<char> buffer, const std::stop_token& stop) const {
    constexpr std::chrono::milliseconds kLongestWait{50};
    while (!stop.stop_requested()) {
        if (!is_ready(kLongestWait)) continue;
        const ssize_t size = read(number(), buffer.data(), buffer.size());
        if (size >= 0) return static_cast<std::size_t>(size);
        if (errno != EINTR && errno != EAGAIN) fail_to_read();
    }
    return 0;
}

}  // namespace outflank::system
