#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace outflank::system {

/// By Windows' numbers.
enum class CodePage : std::uint16_t { ShiftJis = 932, Western = 1252 };

/// As UTF-8, by the system's converter. Nothing if the bytes are no text in that code page.
[[nodiscard]] std::optional<std::string> decode(std::string_view bytes, CodePage page);

}  // namespace outflank::system
