#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "base/system/descriptor.hpp"

namespace outflank::system {

/// A file that grows by whole pieces, each out of this process's hands when the call returns.
/// Failures throw an `Error` that names the file and the cause.
class AppendFile {
public:
    /// Creates it if need be. Refuses one that another process is appending to.
    explicit AppendFile(std::filesystem::path path);

    /// 0 for a device or a pipe.
    [[nodiscard]] std::uint64_t size() const { return file_.size().value_or(0); }
    void truncate(std::uint64_t size);
    void append(std::string_view text);

private:
    [[noreturn]] void fail_as_busy() const;

    std::filesystem::path path_;
    Descriptor file_;
    std::optional<std::uint64_t> expected_size_;
};

}  // namespace outflank::system
