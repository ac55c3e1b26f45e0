#include "formats/lines/line.hpp"

#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/rules.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {

TextLine TextLine::at(TextSource& source) {
    return {as_typed(source.line()), source.place()};
}

std::optional<TextLine> TextLine::following(TextSource& source) {
    if (!source.more_follows() || source.line().size() > kLongestLine) return std::nullopt;
    return at(source);
}

Place TextLine::place_of(std::size_t offset) const {
    Place place = start;
    place.column += static_cast<std::int64_t>(count_characters(from(0).substr(0, offset)));
    return place;
}

std::optional<Colour> side_named(std::string_view word) {
    for (const Colour colour : {Colour::Black, Colour::White}) {
        if (word.size() == 1 && cell_of(word.front()) == symbol_of(colour)) return colour;
        for (const RuleSet& rules : kRuleSets) {
            const std::string_view name = rules.colour_names[colour];
            if (word.size() == name.size() && starts_with_word(word, name)) return colour;
        }
    }
    return std::nullopt;
}

std::optional<Colour> side_announced_in(std::string_view text) {
    static constexpr std::array<std::string_view, 6> kAfterName{
        " to move", " to play", " is to move", "'s turn", "'s move", " must pass"};
    static constexpr std::array<std::string_view, 5> kBeforeName{
        "to move:", "to play:", "turn:", "side:", "next:"};
    static constexpr std::array<ByColour<std::string_view>, 4> kForeignPhrases{
        {{"黒番", "白番"},
         {"schwarz am zug", "weiß am zug"},
         {"schwarz ist am zug", "weiß ist am zug"},
         {"trait aux noirs", "trait aux blancs"}}};
    const auto in_name = [](char c) { return is_letter(c) || c == '*'; };
    const std::string lower = lower_case(text);
    for (const ByColour<std::string_view>& phrase : kForeignPhrases) {
        for (const Colour colour : {Colour::Black, Colour::White}) {
            if (lower.find(phrase[colour]) != kNowhere) return colour;
        }
    }
    for (const std::string_view phrase : kAfterName) {
        const std::size_t end = lower.find(phrase);
        if (end == kNowhere) continue;
        // The name may have its disc after it: "White (O) to move".
        const std::size_t last = end - (end > 0 && text[end - 1] == ')' ? 1 : 0);
        std::size_t first = last;
        while (first > 0 && in_name(text[first - 1])) --first;
        if (const auto side = side_named(text.substr(first, last - first))) return side;
    }
    for (const std::string_view phrase : kBeforeName) {
        const std::size_t start = lower.find(phrase);
        if (start == kNowhere) continue;
        const std::string_view rest = trimmed(text.substr(start + phrase.size()));
        if (const auto side = side_named(rest.substr(0, skip_while(rest, 0, in_name)))) return side;
    }
    return std::nullopt;
}

std::optional<Colour> side_given_by(std::string_view line) {
    const std::string lower = lower_case(trimmed(line));
    if (lower == "btm" || lower == "black moves") return Colour::Black;
    if (lower == "wtm" || lower == "white moves") return Colour::White;
    const std::optional<Colour> named = side_named(lower);
    return named ? named : side_announced_in(line);
}

}  // namespace outflank::formats
