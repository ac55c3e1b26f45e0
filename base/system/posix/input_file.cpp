#include "base/system/input_file.hpp"

#include <cerrno>
#include <system_error>

#include <poll.h>
#include <unistd.h>

#include "base/error.hpp"

namespace outflank::system {
namespace {

[[noreturn]] void fail_to_read() {
    throw Error{"cannot read: " + std::generic_category().message(errno)};
}

int number_of(const Descriptor& file) {
    return file.is_open() ? file.number() : STDIN_FILENO;
}

}  // namespace

InputFile::InputFile(const std::filesystem::path& path) : file_{path, Descriptor::Access::Read} {
    if (!file_.is_open()) fail_to_read();
}

bool InputFile::is_ready(std::chrono::milliseconds patience) const {
    pollfd request{.fd = number_of(file_), .events = POLLIN, .revents = 0};
    return poll(&request, 1, static_cast<int>(patience.count())) > 0;
}

std::size_t InputFile::read_some(std::span<char> buffer, const std::stop_token& stop) const {
    constexpr std::chrono::milliseconds kLongestWait{50};
    while (!stop.stop_requested()) {
        if (!is_ready(kLongestWait)) continue;
        const ssize_t size = read(number_of(file_), buffer.data(), buffer.size());
        if (size >= 0) return static_cast<std::size_t>(size);
        if (errno != EINTR && errno != EAGAIN) fail_to_read();
    }
    return 0;
}

}  // namespace outflank::system
