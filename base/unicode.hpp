#pragma once

#include <string>
#include <string_view>

namespace outflank {

/// How many bytes a UTF-8 sequence has that starts with this one; 1 if none does.
[[nodiscard]] std::size_t utf8_length(char first);

[[nodiscard]] constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// Removes the first character of a text that is not empty. A byte that starts no valid UTF-8
/// sequence is read as Windows' superset of Latin-1, so no text needs to declare its encoding.
char32_t take_character(std::string_view& text);

void append_utf8(std::string& text, char32_t code);

/// Editors on Windows put one before a file in UTF-8.
[[nodiscard]] constexpr std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view kMark = "\xef\xbb\xbf";
    return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

/// From UTF-8 or Latin-1.
[[nodiscard]] std::string to_utf8(std::string_view text);

/// With `?` for what it does not have.
[[nodiscard]] std::string to_latin1(std::string_view utf8);

[[nodiscard]] std::size_t count_characters(std::string_view utf8);

/// Undoes typography: drawn discs become `X`, `O` and `-`, and long dashes, wide letters and odd
/// blanks become what was typed. A terminal's colour codes go.
[[nodiscard]] std::string as_typed(std::string_view utf8);

}  // namespace outflank
