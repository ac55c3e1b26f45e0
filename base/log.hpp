// The log. It never goes to stdout, and is silent unless it has been switched on.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace outflank {

/// Sends the log to the end of `file`, to stderr if `verbose`, or both. Throws `Error`.
void start_log(const std::optional<std::filesystem::path>& file, bool verbose);

void log_line(std::string_view message);

}  // namespace outflank
