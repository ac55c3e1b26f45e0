#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/unicode.hpp"

namespace outflank {
namespace {

template <typename Number>
std::optional<Number> whole_text_as(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const char* const end = text.data() + text.size();
    const std::from_chars_result read = std::from_chars(text.data(), end, number);
    if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
    return number;
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) c = to_lower(c);
    return lower;
}

std::string upper_case(std::string_view text) {
    std::string upper{text};
    for (char& c : upper) {
        if (is_letter(c)) c = static_cast<char>(to_lower(c) - 'a' + 'A');
    }
    return upper;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(skip_while(text, 0, is_blank));
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

bool starts_with_word(std::string_view text, std::string_view prefix) {
    return std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, to_lower);
}

std::optional<double> to_number(std::string_view text) {
    const std::optional<double> number = whole_text_as<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<int> to_integer(std::string_view text) {
    return whole_text_as<int>(text);
}

bool is_control(char32_t code) {
    const bool sets_direction =
        (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    const bool is_no_character = code == 0xfffe || code == 0xffff;
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029 ||
           sets_direction || is_no_character;
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const bool blank = is_blank(text.front());
        const char32_t code = take_character(text);
        if (is_control(code)) {
            safe += blank ? ' ' : '?';
        } else {
            append_utf8(safe, code);
        }
    }
    return safe;
}

std::string excerpt(std::string_view text) {
    constexpr int kMostCharacters = 32;
    std::string_view rest = text;
    for (int i = 0; i < kMostCharacters && !rest.empty(); ++i) take_character(rest);
    text.remove_suffix(rest.size());
    return fmt::format("\"{}{}\"", printable(text), rest.empty() ? "" : "...");
}

std::string with_commas(std::uint64_t number) {
    if (number < 1000) return std::to_string(number);
    return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string xml_text(std::string_view text) {
    std::string xml;
    for (const char c : printable(text)) {
        switch (c) {
            case '<': xml += "&lt;"; break;
            case '>': xml += "&gt;"; break;
            case '&': xml += "&amp;"; break;
            case '"': xml += "&quot;"; break;
            case '\'': xml += "&#39;"; break;
            default: xml += c;
        }
    }
    return xml;
}

}  // namespace outflank
