#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "formats/source/text_source.hpp"

namespace outflank::formats {

/// A line that people type or paste, with its typography undone, or a part of one.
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
    [[nodiscard]] TextLine part(std::size_t offset, std::size_t size = kNowhere) const {
        return {text.substr(offset, size), place_of(offset)};
    }
};

}  // namespace outflank::formats
