#include "base/system/descriptor.hpp"

#include <cerrno>
#include <cstdio>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace outflank::system {

Descriptor::Descriptor(const std::filesystem::path& path, Access access)
    : number_{open(path.c_str(),
                   O_CLOEXEC | (access == Access::Read ? O_RDONLY : O_WRONLY | O_CREAT | O_APPEND),
                   0666)} {}

bool Descriptor::truncate(std::uint64_t size) const {
    return ftruncate(number_, static_cast<off_t>(size)) == 0;
}

bool Descriptor::flush_to_disk() const {
    return fsync(number_) == 0;
}

Descriptor::Claim Descriptor::claim() const {
    if (flock(number_, LOCK_EX | LOCK_NB) == 0) return Claim::Taken;
    return errno == EWOULDBLOCK ? Claim::Busy : Claim::NoLocks;
}

bool Descriptor::is_named(const std::filesystem::path& path) const {
    struct stat own {};
    struct stat named {};
    return fstat(number_, &own) == 0 && stat(path.c_str(), &named) == 0 &&
           own.st_dev == named.st_dev && own.st_ino == named.st_ino;
}

bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) return false;
    // Some folders cannot be opened or synced, and the file is in place all the same.
    const Descriptor folder{to.parent_path() / ".", Descriptor::Access::Read};
    if (folder.is_open()) std::ignore = folder.flush_to_disk();
    return true;
}

}  // namespace outflank::system
