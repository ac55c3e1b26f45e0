// Whole-file reading and writing. Failures throw an `Error` that names the file and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace outflank::system {

/// Refuses a file longer than `limit` bytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::uint64_t limit);

/// Whatever happens meanwhile, the file holds either its old contents or all of the new.
void replace_file(const std::filesystem::path& path, std::string_view contents);

/// Fails as `replace_file` would, before hours are spent on the contents.
void require_replaceable(const std::filesystem::path& path);

}  // namespace outflank::system
