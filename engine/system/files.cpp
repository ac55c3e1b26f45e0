#include "engine/system/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "engine/error.hpp"

namespace outflank::system {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

[[noreturn]] void fail_on_file(const std::filesystem::path& path, std::string_view action,
                               int cause) {
    throw Error{fmt::format("{}: cannot {}: {}", path.string(), action,
                            std::generic_category().message(cause))};
}

std::string draft_name(const std::filesystem::path& path) {
    return fmt::format("{}.{}.part", path.string(), getpid());
}

OpenFile open_draft(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored) &&
        !std::filesystem::is_regular_file(path, ignored)) {
        throw Error{fmt::format("{}: cannot write: not a regular file", path.string())};
    }
    OpenFile file{std::fopen(draft_name(path).c_str(), "wb")};
    if (!file) fail_on_file(path, "write", errno);
    return file;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::uint64_t limit) {
    const OpenFile file{std::fopen(path.string().c_str(), "rb")};
    if (!file) fail_on_file(path, "read", errno);
    std::string contents;
    std::array<char, 1 << 16> block;
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
        contents.append(block.data(), size);
        if (contents.size() > limit) {
            throw Error{fmt::format("{}: longer than the limit of {} bytes", path.string(), limit)};
        }
    }
    if (std::ferror(file.get()) != 0) fail_on_file(path, "read", errno);
    return contents;
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
    const std::string draft = draft_name(path);
    const OpenFile file = open_draft(path);
    if (std::fwrite(contents.data(), 1, contents.size(), file.get()) != contents.size() ||
        std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0 ||
        std::rename(draft.c_str(), path.string().c_str()) != 0) {
        const int cause = errno;
        std::remove(draft.c_str());
        fail_on_file(path, "write", cause);
    }
}

void require_replaceable(const std::filesystem::path& path) {
    open_draft(path);
    std::remove(draft_name(path).c_str());
}

}  // namespace outflank::system
