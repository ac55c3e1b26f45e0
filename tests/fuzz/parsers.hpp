#pragma once

#include <string_view>

namespace outflank::fuzz {

/// Gives the bytes to one parser, or with "lines" or "archive" to the reader that tells formats
/// apart. Aborts unless each refusal is safe to print and each record survives being written and
/// read again.
void check_parser(std::string_view parser, std::string_view bytes);

}  // namespace outflank::fuzz
