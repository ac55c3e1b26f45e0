// What is the same on all systems.
#include "base/system/descriptor.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.hpp"

namespace outflank::system {
namespace {

/// Windows counts the bytes of one call in 32 bits.
unsigned within_one_call(std::size_t size) {
    return static_cast<unsigned>(std::min(size, std::size_t{1} << 30));
}

}  // namespace

void Descriptor::close() {
    if (is_open()) ::close(std::exchange(number_, -1));
}

std::optional<std::size_t> Descriptor::read_some(std::span<char> buffer) const {
    for (;;) {
        const auto size = read(number_, buffer.data(), within_one_call(buffer.size()));
        if (size >= 0) return static_cast<std::size_t>(size);
        if (errno != EINTR) return std::nullopt;
    }
}

bool Descriptor::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const auto written = write(number_, bytes.data(), within_one_call(bytes.size()));
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool Descriptor::seek(std::uint64_t offset) const {
    return lseek(number_, static_cast<off_t>(offset), SEEK_SET) >= 0;
}

std::optional<std::uint64_t> Descriptor::size() const {
    struct stat status {};
    if (fstat(number_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return static_cast<std::uint64_t>(status.st_size);
}

void fail_on_file(const std::filesystem::path& path, std::string_view action) {
    const int cause = errno;
    throw Error{fmt::format("{}: cannot {}: {}", path.string(), action,
                            std::generic_category().message(cause))};
}

}  // namespace outflank::system
