#include "base/system/descriptor.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>

#include "base/system/windows/handle.hpp"

namespace outflank::system {
namespace {

/// As on other systems, an open file can be renamed and removed.
Handle open_shared(const std::filesystem::path& path, DWORD access, DWORD disposition) {
    HANDLE file =
        CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) note_failure();
    return Handle{file == INVALID_HANDLE_VALUE ? nullptr : file};
}

}  // namespace

bool note_failure() {
    const std::error_condition nearest =
        std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    errno = nearest.category() == std::generic_category() ? nearest.value() : EIO;
    return false;
}

Descriptor::Descriptor(const std::filesystem::path& path, Access access) {
    const bool reads = access == Access::Read;
    Handle file = reads ? open_shared(path, GENERIC_READ, OPEN_EXISTING)
                        : open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (!file) return;
    number_ = _open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()),
                              _O_NOINHERIT | (reads ? _O_RDONLY : _O_APPEND));
}

bool Descriptor::truncate(std::uint64_t size) const {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    return SetFileInformationByHandle(handle_of(number_), FileEndOfFileInfo, &end, sizeof end) !=
               0 ||
           note_failure();
}

bool Descriptor::flush_to_disk() const {
    return _commit(number_) == 0;
}

Descriptor::Claim Descriptor::claim() const {
    // Locked bytes cannot be read by others, so the lock is on one that no file reaches.
    OVERLAPPED place{};
    place.OffsetHigh = 1U << 30;
    if (LockFileEx(handle_of(number_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                   &place) != 0)
        return Claim::Taken;
    return GetLastError() == ERROR_LOCK_VIOLATION ? Claim::Busy : Claim::NoLocks;
}

bool Descriptor::is_named(const std::filesystem::path& path) const {
    const Handle file = open_shared(path, 0, OPEN_EXISTING);
    BY_HANDLE_FILE_INFORMATION own{};
    BY_HANDLE_FILE_INFORMATION named{};
    return file && GetFileInformationByHandle(handle_of(number_), &own) != 0 &&
           GetFileInformationByHandle(file.get(), &named) != 0 &&
           own.nFileIndexHigh == named.nFileIndexHigh && own.nFileIndexLow == named.nFileIndexLow;
}

bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    const auto move = [](const std::filesystem::path& source, const std::filesystem::path& target) {
        return MoveFileExW(source.c_str(), target.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0 ||
               note_failure();
    };
    if (move(from, to)) return true;
    // A file in use cannot be replaced, but it can be moved aside.
    const std::filesystem::path aside = std::filesystem::path{to} +=
        "." + std::to_string(GetTickCount64()) + ".old";
    if (!move(to, aside)) return false;
    if (!move(from, to)) {
        const int cause = errno;
        move(aside, to);
        errno = cause;
        return false;
    }
    // It goes when its last user lets go.
    const Handle doomed{CreateFileW(aside.c_str(), DELETE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                    nullptr, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE, nullptr)};
    return true;
}

}  // namespace outflank::system
