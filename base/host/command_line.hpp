#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace outflank::system {

/// Splits at blanks, with the quotes and backslashes of the POSIX shell, and expands nothing.
/// Throws `Error` if a quote is left open.
[[nodiscard]] std::vector<std::string> split_command_line(std::string_view line);

}  // namespace outflank::system
