#include "base/system/files.hpp"

#include <array>
#include <chrono>
#include <system_error>
#include <thread>

#include <fmt/core.h>

#include "base/error.hpp"

namespace outflank::system {

namespace {

std::filesystem::path followed(const std::filesystem::path& path) {
    std::error_code ignored;
    const bool is_link =
        std::filesystem::is_symlink(path, ignored) && std::filesystem::exists(path, ignored);
    return is_link ? std::filesystem::canonical(path) : path;
}

std::filesystem::path draft_of(std::filesystem::path target) {
    return target += ".outflank-draft";
}

/// Making a folder is atomic on every file system, so it serves where there are no locks.
std::filesystem::path lock_folder_of(std::filesystem::path target) {
    return target += ".outflank-lock";
}

bool is_claimed(const std::filesystem::path& path) {
    const Descriptor file{path, Descriptor::Access::Read};
    return file.is_open() && file.claim() == Descriptor::Claim::Busy;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::uint64_t limit) {
    const Descriptor file{path, Descriptor::Access::Read};
    if (!file.is_open()) fail_on_file(path, "read");
    std::string contents;
    std::array<char, 1 << 16> block;
    for (;;) {
        const std::optional<std::size_t> size = file.read_some(block);
        if (!size) fail_on_file(path, "read");
        if (*size == 0) return contents;
        contents.append(block.data(), *size);
        if (contents.size() > limit) {
            throw Error{fmt::format("{}: longer than the limit of {} bytes", path.string(), limit)};
        }
    }
}

Replacement::Replacement(std::filesystem::path path, const KeepWaiting& keep_waiting)
    : name_{std::move(path)} {
    constexpr Seconds kUsualPatience{10};
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status old = fs::status(name_, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        throw Error{fmt::format("{}: cannot write: not a regular file", name_.string())};
    }
    target_ = followed(name_);
    draft_name_ = draft_of(target_);
    for (const Stopwatch waiting; !take_draft();
         std::this_thread::sleep_for(std::chrono::milliseconds{5})) {
        if (keep_waiting ? keep_waiting(waiting.elapsed()) : waiting.elapsed() < kUsualPatience)
            continue;
        std::string message = name_.string() + ": another process is writing to it";
        if (const fs::path folder = lock_folder_of(target_); fs::exists(folder, ignored)) {
            message += "; if that was killed, remove " + folder.string();
        }
        throw Error{message};
    }
    // A process that was killed leaves its draft behind.
    if (!draft_.truncate(0)) fail_on_file(name_, "write");
    if (fs::exists(old)) {
        fs::permissions(draft_name_, old.permissions() | fs::perms::owner_write, ignored);
    }
}

Replacement::~Replacement() {
    std::error_code ignored;
    if (draft_.is_open()) std::filesystem::remove(draft_name_, ignored);
    release();
}

/// The draft is the lock. Whoever held it before may have renamed or removed it meanwhile.
bool Replacement::take_draft() {
    draft_ = Descriptor{draft_name_, Descriptor::Access::Append};
    if (!draft_.is_open()) fail_on_file(name_, "write");
    const Descriptor::Claim claim = draft_.claim();
    std::error_code ignored;
    has_lock_folder_ = claim == Descriptor::Claim::NoLocks &&
                       std::filesystem::create_directory(lock_folder_of(target_), ignored);
    if ((claim == Descriptor::Claim::Taken || has_lock_folder_) && draft_.is_named(draft_name_))
        return true;
    release();
    return false;
}

void Replacement::release() {
    draft_.close();
    std::error_code ignored;
    if (std::exchange(has_lock_folder_, false))
        std::filesystem::remove(lock_folder_of(target_), ignored);
}

void Replacement::write(std::string_view bytes) {
    constexpr std::size_t kBlockSize = 1 << 20;
    unwritten_ += bytes;
    if (unwritten_.size() >= kBlockSize) flush();
}

void Replacement::flush() {
    if (!draft_.write_all(unwritten_)) fail_on_file(name_, "write");
    unwritten_.clear();
}

void Replacement::commit() {
    flush();
    if (!draft_.flush_to_disk() || !rename_over(draft_name_, target_)) fail_on_file(name_, "write");
    release();
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
    Replacement replacement{path};
    replacement.write(contents);
    replacement.commit();
}

bool is_being_written(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored)) return false;
    return is_claimed(path) || is_claimed(draft_of(followed(path)));
}

void require_replaceable(const std::filesystem::path& path) {
    if (!is_being_written(path)) const Replacement trial{path};
}

}  // namespace outflank::system
