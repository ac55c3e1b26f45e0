#pragma once

#include <string>
#include <string_view>

namespace outflank {

[[nodiscard]] constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// Editors on Windows put one before a file in UTF-8.
[[nodiscard]] constexpr std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view kMark = "\xef\xbb\xbf";
    return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

/// From UTF-8, Windows-1252 or Shift-JIS.
[[nodiscard]] std::string to_utf8(std::string_view bytes);
/// Throws `Error` for half a character.
[[nodiscard]] std::string to_utf8(std::u16string_view units);
[[nodiscard]] std::string to_utf8(char32_t code);

/// Of any bytes, as `to_utf8` reads them.
[[nodiscard]] std::u32string characters_of(std::string_view bytes);

/// To Windows-1252, with `?` for what it does not have.
[[nodiscard]] std::string to_latin1(std::string_view utf8);

[[nodiscard]] std::size_t count_characters(std::string_view utf8);

/// Undoes typography: drawn discs become `X`, `O` and `-`, and long dashes, wide letters and odd
/// blanks become what was typed. A terminal's colour codes go.
[[nodiscard]] std::string as_typed(std::string_view utf8);

}  // namespace outflank
