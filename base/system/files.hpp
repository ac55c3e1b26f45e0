// Whole-file reading and writing. Failures throw an `Error` that names the file and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/system/descriptor.hpp"

namespace outflank::system {

/// Refuses a file longer than `limit` bytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::uint64_t limit);

/// The next contents of a file, which are written to `FILE.outflank-draft`. Whatever happens, the
/// file holds either its old contents or all of the new. Of two replacements of one file, the
/// second waits until the first is over.
class Replacement {
public:
    explicit Replacement(std::filesystem::path path);
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    void write(std::string_view bytes);
    void commit();

private:
    void flush();

    std::filesystem::path name_;
    /// Where the name leads, if it is a link.
    std::filesystem::path target_;
    std::filesystem::path draft_name_;
    Descriptor draft_;
    std::string unwritten_;
};

void replace_file(const std::filesystem::path& path, std::string_view contents);

/// Fails as `replace_file` would, before hours are spent on the contents.
void require_replaceable(const std::filesystem::path& path);

}  // namespace outflank::system
