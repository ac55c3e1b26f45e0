#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/colour.hpp"
#include "formats/source/text_source.hpp"

namespace outflank::formats {

/// A line of a format that people type or paste, with its typography undone.
struct TextLine {
    std::string text;
    Place start;

    /// The rest of the cursor's line. The cursor stays.
    [[nodiscard]] static TextLine at(TextSource& source);
    /// The next line that is not blank, if it is there without waiting.
    [[nodiscard]] static std::optional<TextLine> following(TextSource& source);

    [[nodiscard]] std::string_view from(std::size_t offset) const {
        return std::string_view{text}.substr(offset);
    }
    [[nodiscard]] Place place_of(std::size_t offset) const;
};

/// What a character of a board stands for: `X`, `O` or `-`; 0 if it is no cell.
[[nodiscard]] constexpr char cell_of(char c) {
    switch (c) {
        case 'X':
        case 'x':
        case 'B':
        case 'b':
        case '*': return 'X';
        case 'O':
        case 'o':
        case 'W':
        case 'w': return 'O';
        case '-':
        case '.':
        case '_': return '-';
        default: return '\0';
    }
}

/// From one word: a disc's character or a colour's name.
[[nodiscard]] std::optional<Colour> side_named(std::string_view word);

/// From a phrase anywhere in a text, such as "White to move" or "Black's turn".
[[nodiscard]] std::optional<Colour> side_announced_in(std::string_view text);

/// From a line that is one such word, or has such a phrase.
[[nodiscard]] std::optional<Colour> side_given_by(std::string_view line);

}  // namespace outflank::formats
