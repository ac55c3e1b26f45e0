#pragma once

#include <string_view>

namespace outflank::report {

/// Writes to stdout at once. Throws `Error` on a full disk or a closed pipe.
void print(std::string_view text);

/// Writes one line to stderr, after the program's name.
void complain(std::string_view message);

}  // namespace outflank::report
