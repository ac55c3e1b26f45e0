#pragma once

#include <cstdint>

namespace outflank::system {

enum class Stream : std::uint8_t { Input, Output, Errors };

[[nodiscard]] bool is_terminal(Stream stream);

/// In columns; 80 if it cannot be told.
[[nodiscard]] int terminal_width(Stream stream);

}  // namespace outflank::system
