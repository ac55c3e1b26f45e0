#include "engine/system/append_file.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/error.hpp"

namespace outflank::system {

AppendFile::AppendFile(std::filesystem::path path)
    : path_{std::move(path)},
      file_{open(path_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666)} {
    if (file_.number() < 0) fail();
    // A file system without locks is no reason to refuse.
    if (std::filesystem::is_regular_file(path_) && flock(file_.number(), LOCK_EX | LOCK_NB) != 0 &&
        errno == EWOULDBLOCK) {
        throw Error{fmt::format("{}: another process is writing to it", path_.string())};
    }
}

std::uint64_t AppendFile::size() const {
    struct stat status {};
    if (fstat(file_.number(), &status) != 0) fail();
    return S_ISREG(status.st_mode) ? static_cast<std::uint64_t>(status.st_size) : 0;
}

void AppendFile::truncate(std::uint64_t size) {
    if (ftruncate(file_.number(), static_cast<off_t>(size)) != 0) fail();
}

void AppendFile::append(std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = write(file_.number(), text.data(), text.size());
        if (written < 0 && errno != EINTR) fail();
        if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
    }
}

void AppendFile::fail() const {
    const int cause = errno;
    throw Error{fmt::format("{}: cannot write: {}", path_.string(),
                            std::generic_category().message(cause))};
}

}  // namespace outflank::system
