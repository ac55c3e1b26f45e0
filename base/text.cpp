#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fast_float/fast_float.h>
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
    // Not every standard library reads decimals yet.
    const auto read = [&] {
        if constexpr (std::is_integral_v<Number>)
            return std::from_chars(text.data(), end, number);
        else
            return fast_float::from_chars(text.data(), end, number);
    }();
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

bool is_listed(std::string_view word, std::string_view list) {
    if (word.empty() || is_one_of(' ', word)) return false;
    for (std::size_t at = list.find(word); at != kNowhere; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
        parts.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    }
    return parts;
}

std::string percent_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char* const digits = text.data() + i + 1;
        auto byte = static_cast<unsigned char>(text[i]);
        const bool is_escape = byte == '%' && i + 2 < text.size() &&
                               std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        bytes += is_escape ? static_cast<char>(byte) : text[i];
        if (is_escape) i += 2;
    }
    return to_utf8(bytes);
}

std::optional<double> to_number(std::string_view text) {
    const std::optional<double> number = whole_text_as<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<int> to_integer(std::string_view text) {
    return whole_text_as<int>(text);
}

std::optional<std::int64_t> to_long_integer(std::string_view text) {
    return whole_text_as<std::int64_t>(text);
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
    for (const char32_t code : characters_of(text)) {
        const bool is_break = code >= '\t' && code <= '\r';
        safe += is_control(code) ? std::string{is_break ? ' ' : '?'} : to_utf8(code);
    }
    return safe;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t kMostCharacters = 32;
    const std::u32string characters = characters_of(text);
    std::string start;
    for (const char32_t code : characters.substr(0, kMostCharacters)) start += to_utf8(code);
    return fmt::format("\"{}{}\"", printable(start),
                       characters.size() > kMostCharacters ? "..." : "");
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
