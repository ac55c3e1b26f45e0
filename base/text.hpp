// Small tools for text. Letters, digits and case are ASCII's, whatever the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace outflank {

inline constexpr std::size_t kNowhere = std::string_view::npos;

[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
[[nodiscard]] constexpr char to_lower(char c) {
    return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
[[nodiscard]] constexpr bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}
[[nodiscard]] constexpr bool is_alphanumeric(char c) {
    return is_letter(c) || is_digit(c);
}
[[nodiscard]] constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}
[[nodiscard]] constexpr bool is_blank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
[[nodiscard]] constexpr bool is_one_of(char c, std::string_view set) {
    // Inlined for a few known characters, this is much faster than `find`.
    bool is_member = false;
    for (const char member : set) is_member = is_member || member == c;
    return is_member;
}
/// Past the end it is 0.
[[nodiscard]] constexpr char char_at(std::string_view text, std::size_t index) {
    return index < text.size() ? text[index] : '\0';
}

/// The first index from `from` on whose character does not pass the test, or the text's size.
template <typename Test>
[[nodiscard]] constexpr std::size_t skip_while(std::string_view text, std::size_t from, Test test) {
    while (from < text.size() && test(text[from])) ++from;
    return from;
}

[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string upper_case(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// In any case; `prefix` is given in lower case.
[[nodiscard]] bool starts_with_word(std::string_view text, std::string_view prefix);

/// Whether a word is one of a list that has blanks between them.
[[nodiscard]] bool is_listed(std::string_view word, std::string_view list);
/// Empty parts too.
[[nodiscard]] std::vector<std::string_view> split_at_any(std::string_view text,
                                                         std::string_view separators);
/// With a byte for each `%` and two hexadecimal digits.
[[nodiscard]] std::string percent_decoded(std::string_view text);

/// The whole text as a finite number, with or without a `+`.
[[nodiscard]] std::optional<double> to_number(std::string_view text);
[[nodiscard]] std::optional<int> to_integer(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> to_long_integer(std::string_view text);

/// Also what overrides the direction of writing.
[[nodiscard]] bool is_control(char32_t code);

/// Safe for a terminal and for one line of it: line breaks and tabs become blanks, and other
/// control characters, escapes and overrides of the writing direction become `?`.
[[nodiscard]] std::string printable(std::string_view text);
/// In quotes, and cut short if it is long: for messages.
[[nodiscard]] std::string excerpt(std::string_view text);
/// "1,234,567"
[[nodiscard]] std::string with_commas(std::uint64_t number);

/// Adds a part to a list, after the separator unless it is the first.
inline void append_part(std::string& list, std::string_view separator, std::string_view part) {
    list.append(list.empty() ? "" : separator) += part;
}
/// For the content or a quoted attribute of an HTML or SVG element.
[[nodiscard]] std::string xml_text(std::string_view text);

}  // namespace outflank
