#include "base/system/descriptor.hpp"

#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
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

bool Descriptor::claim() const {
    return flock(number_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool Descriptor::is_named(const std::filesystem::path& path) const {
    struct stat own {};
    struct stat named {};
    return fstat(number_, &own) == 0 && stat(path.c_str(), &named) == 0 &&
           own.st_dev == named.st_dev && own.st_ino == named.st_ino;
}

bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

void* map_file(const Descriptor& file, std::size_t size) {
    void* const start = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.number(), 0);
    return start == MAP_FAILED ? nullptr : start;  // NOLINT(performance-no-int-to-ptr)
}

void unmap_file(void* start, std::size_t size) {
    munmap(start, size);
}

}  // namespace outflank::system
