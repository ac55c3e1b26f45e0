#include "base/system/files.hpp"

#include <array>
#include <chrono>
#include <system_error>
#include <thread>

#include <fmt/core.h>

#include "base/error.hpp"

namespace outflank::system {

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

Replacement::Replacement(std::filesystem::path path) : name_{std::move(path)}, target_{name_} {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status old = fs::status(name_, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        throw Error{fmt::format("{}: cannot write: not a regular file", name_.string())};
    }
    if (fs::exists(old) && fs::is_symlink(name_, ignored)) target_ = fs::canonical(name_);
    draft_name_ = fs::path{target_} += ".outflank-draft";

    // The draft is the lock. Whoever held it before may have renamed or removed it meanwhile.
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds{5})) {
        draft_ = Descriptor{draft_name_, Descriptor::Access::Append};
        if (!draft_.is_open()) fail_on_file(name_, "write");
        if (draft_.claim() && draft_.is_named(draft_name_)) break;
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
    draft_.close();
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
    Replacement replacement{path};
    replacement.write(contents);
    replacement.commit();
}

void require_replaceable(const std::filesystem::path& path) {
    const Replacement trial{path};
}

}  // namespace outflank::system
