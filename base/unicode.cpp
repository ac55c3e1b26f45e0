#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <utf8.h>

#include "base/error.hpp"
#include "base/system/code_page.hpp"

namespace outflank {
namespace {

constexpr unsigned kFirstHighByte = 0x80;

/// What Windows-1252 has from there on, as UTF-8.
const std::array<std::string, 128>& western_characters() {
    static const std::array<std::string, 128> characters = [] {
        std::array<std::string, 128> all;
        for (unsigned byte = kFirstHighByte; std::string & character : all) {
            const std::string text{static_cast<char>(byte++)};
            character = system::decode(text, system::CodePage::Western).value_or("\ufffd");
        }
        return all;
    }();
    return characters;
}

/// Most Western text is valid Shift-JIS too. But it does not have these bytes, with which common
/// Japanese characters start, twice in step; and 0x81, 0x8d, 0x8f and 0x90 it has not at all.
/// A detector such as uchardet needs far more text than a game has, and names others or none.
bool has_japanese_bytes(std::string_view bytes) {
    const auto leads = [](unsigned char byte) { return byte >= 0x81 && byte <= 0x98; };
    const auto is_quote = [](unsigned char byte) { return byte >= 0x91 && byte <= 0x94; };
    for (std::size_t i = 0; i + 2 < bytes.size(); ++i) {
        const bool is_quoted = is_quote(bytes[i]) && is_quote(bytes[i + 2]) && !leads(bytes[i + 1]);
        if (leads(bytes[i]) && leads(bytes[i + 2]) && !is_quoted) return true;
    }
    return bytes.find_first_of("\x81\x8d\x8f\x90") != std::string_view::npos;
}

/// As in text that was captured from a terminal; 0 if the text starts with none.
std::size_t length_of_colour_code(std::u32string_view text) {
    if (!text.starts_with(U"\x1b[")) return 0;
    const std::size_t end = text.find_first_not_of(U"0123456789;", 2);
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

std::string to_utf8(std::string_view bytes) {
    if (utf8::is_valid(bytes)) return std::string{bytes};
    if (has_japanese_bytes(bytes)) {
        if (auto text = system::decode(bytes, system::CodePage::ShiftJis)) return *std::move(text);
    }
    std::string text;
    for (std::size_t bad = 0; (bad = utf8::find_invalid(bytes)) != std::string_view::npos;) {
        text.append(bytes, 0, bad) +=
            western_characters()[static_cast<unsigned char>(bytes[bad]) - kFirstHighByte];
        bytes.remove_prefix(bad + 1);
    }
    return text.append(bytes);
}

std::string to_utf8(std::u16string_view units) {
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        throw Error{"the text is damaged UTF-16"};
    }
}

std::string to_utf8(char32_t code) {
    return utf8::utf32to8(std::u32string_view{&code, 1});
}

std::u32string characters_of(std::string_view bytes) {
    return utf8::utf8to32(to_utf8(bytes));
}

std::string to_latin1(std::string_view utf8) {
    std::string latin1;
    for (const char32_t code : characters_of(utf8)) {
        if (code < kFirstHighByte) {
            latin1 += static_cast<char>(code);
            continue;
        }
        const auto& known = western_characters();
        const auto found = std::ranges::find(known, to_utf8(code));
        const bool is_known = found != known.end() && code != U'\ufffd';
        latin1 += is_known ? static_cast<char>(kFirstHighByte + (found - known.begin())) : '?';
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
    const std::u32string characters = characters_of(utf8);
    for (std::size_t i = 0; i < characters.size(); ++i) {
        const char32_t code = characters[i];
        if (const std::size_t length =
                length_of_colour_code(std::u32string_view{characters}.substr(i))) {
            i += length - 1;
        } else if (const std::optional<std::string_view> form = typed_form(code)) {
            typed += *form;
        } else {
            const bool is_wide = code >= U'！' && code <= U'～';
            typed += to_utf8(is_wide ? code - U'！' + U'!' : code);
        }
    }
    return typed;
}

}  // namespace outflank
