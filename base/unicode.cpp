#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace outflank {
namespace {

/// What Windows has at 0x80 to 0x9f, where Latin-1 has control characters.
constexpr std::u32string_view kWindowsExtras =
    U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

char32_t from_latin1(unsigned char byte) {
    return byte >= 0x80 && byte < 0xa0 ? kWindowsExtras[byte - 0x80] : byte;
}

std::optional<char32_t> decode_sequence(std::string_view bytes) {
    constexpr std::array<char32_t, 5> kSmallestOfLength{0, 0, 0x80, 0x800, 0x10000};
    char32_t code = static_cast<unsigned char>(bytes.front()) & (0x7fU >> bytes.size());
    for (const char byte : bytes.substr(1)) {
        if (!continues_character(byte)) return std::nullopt;
        code = code << 6 | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    const bool is_surrogate = code >= 0xd800 && code < 0xe000;
    if (code < kSmallestOfLength[bytes.size()] || code > 0x10ffff || is_surrogate) {
        return std::nullopt;
    }
    return code;
}

/// As in text that was captured from a terminal; 0 if the text starts with none.
std::size_t length_of_colour_code(std::string_view text) {
    if (!text.starts_with("\x1b[")) return 0;
    const std::size_t end = text.find_first_not_of("0123456789;", 2);
    return end != std::string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

std::optional<std::string_view> typed_form(char32_t code) {
    struct LookAlikes {
        std::u32string_view drawn;
        std::string_view typed;
    };
    static constexpr std::array<LookAlikes, 11> kLookAlikes{{
        {U"●⚫⬤", "X"},
        {U"○⚪◯〇", "O"},
        {U"‐‑–−·・□┼🟩", "-"},
        {U"—", "--"},
        {U"…", "..."},
        {U"│", "|"},
        {U"→", ">"},
        {U"、", ","},
        {U"“”‘’", "'"},
        {U"─\u00a0\u2007\u2009\u202f\u3000", " "},
        {U"\u00ad\u200b\u200e\u200f\ufe0e\ufe0f", ""},
    }};
    for (const LookAlikes& group : kLookAlikes) {
        if (group.drawn.find(code) != std::u32string_view::npos) return group.typed;
    }
    return std::nullopt;
}

}  // namespace

std::size_t utf8_length(char first) {
    const auto byte = static_cast<unsigned char>(first);
    if (byte < 0xc2 || byte > 0xf4) return 1;
    if (byte < 0xe0) return 2;
    return byte < 0xf0 ? 3 : 4;
}

char32_t take_character(std::string_view& text) {
    const std::size_t length = utf8_length(text.front());
    if (length > 1 && length <= text.size()) {
        if (const std::optional<char32_t> code = decode_sequence(text.substr(0, length))) {
            text.remove_prefix(length);
            return *code;
        }
    }
    const auto byte = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    return from_latin1(byte);
}

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int following = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>(0xff80U >> following | code >> (6 * following));
    for (int i = following - 1; i >= 0; --i) {
        text += static_cast<char>(0x80U | (code >> (6 * i) & 0x3fU));
    }
}

std::string to_utf8(std::string_view text) {
    std::string utf8;
    while (!text.empty()) append_utf8(utf8, take_character(text));
    return utf8;
}

std::string to_latin1(std::string_view utf8) {
    std::string latin1;
    while (!utf8.empty()) {
        const char32_t code = take_character(utf8);
        const std::size_t extra = kWindowsExtras.find(code);
        if (extra != std::u32string_view::npos) {
            latin1 += static_cast<char>(0x80 + extra);
        } else {
            latin1 += code <= 0xff ? static_cast<char>(code) : '?';
        }
    }
    return latin1;
}

std::size_t count_characters(std::string_view utf8) {
    return utf8.size() - std::ranges::count_if(utf8, continues_character);
}

std::string as_typed(std::string_view utf8) {
    const auto is_plain = [](char c) { return c != '\x1b' && !continues_character(c); };
    if (std::ranges::all_of(utf8, is_plain)) return std::string{utf8};
    std::string typed;
    while (!utf8.empty()) {
        if (const std::size_t length = length_of_colour_code(utf8)) {
            utf8.remove_prefix(length);
            continue;
        }
        const char32_t code = take_character(utf8);
        if (const std::optional<std::string_view> form = typed_form(code)) {
            typed += *form;
        } else {
            const bool is_wide = code >= U'！' && code <= U'～';
            append_utf8(typed, is_wide ? code - U'！' + U'!' : code);
        }
    }
    return typed;
}

}  // namespace outflank
