#pragma once

#include <string_view>

namespace outflank::report {

/// Nobody reads stdout any more, as after `| head`. That is no fault, and ends the program quietly.
struct OutputClosed {};

/// Writes to stdout at once. Throws `OutputClosed`, or `Error` on a full disk.
void print(std::string_view text);

/// From now on nothing is printed, and no progress is shown.
void keep_quiet();
[[nodiscard]] bool is_quiet();

/// Writes one line to stderr, after the program's name.
void complain(std::string_view message);

}  // namespace outflank::report
