#include "formats/lines/side.hpp"

#include <vector>

#include "formats/parsing.hpp"

namespace outflank::formats {
namespace {

constexpr ByColour<std::string_view> kColourWords{
    "x b * black blue btm noir noirs schwarz zwart nero negras 黒 黑",
    "o w white red wtm blanc blancs weiß weiss wit bianco blancas 白"};

constexpr std::string_view kTurnPhrases =
    "to move,to play,on move,s move,turn,next,next player,next move,current player,side,must pass,"
    "am zug,trait,aan zet,番";

/// Where a word stands with no letter against it.
std::size_t find_word(std::string_view text, std::string_view word, std::size_t from) {
    std::size_t at = text.find(word, from);
    while (at != kNowhere && is_letter(word.front()) &&
           (is_letter(char_at(text, at - 1)) || is_letter(char_at(text, at + word.size())))) {
        at = text.find(word, at + 1);
    }
    return at;
}

/// "Turn 12: Black" gives a side, and "Black 12, turn" none.
bool only_joins(std::string_view between, bool may_have_number) {
    std::string word{between};
    std::erase_if(word, [&](char c) { return !is_letter(c) && (may_have_number || !is_digit(c)); });
    return word.empty() || is_listed(word, "s is ist au aux");
}

/// The colour's name or sign that is the last word before a phrase, or the first after it.
std::optional<Colour> colour_beside(std::string_view text, std::size_t start, std::size_t end) {
    constexpr std::size_t kFurthest = 8;
    std::optional<Colour> nearest;
    std::size_t least = kFurthest + 1;
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const std::string_view word : split_at_any(kColourWords[colour], " ")) {
            std::size_t at = start - std::min(start, kFurthest + word.size());
            for (; (at = find_word(text, word, at)) <= end + kFurthest; ++at) {
                const std::size_t from = at < start ? at + word.size() : end;
                const std::string_view between =
                    text.substr(from, (at < start ? start : at) - from);
                const bool is_square = is_digit(char_at(text, at + 1));
                if (between.size() >= least || is_square || !only_joins(between, at > start))
                    continue;
                least = between.size();
                nearest = colour;
            }
        }
    }
    return nearest;
}

}  // namespace

std::optional<Colour> side_named(std::string_view word) {
    const std::string lower = lower_case(trimmed(word));
    for (const Colour colour : {Colour::Black, Colour::White}) {
        if (is_listed(lower, kColourWords[colour])) return colour;
    }
    return std::nullopt;
}

std::optional<Colour> side_stated_in(std::string_view text) {
    static const std::vector<std::string_view> phrases = split_at_any(kTurnPhrases, ",");
    // Each phrase has a letter that no square has.
    if (std::ranges::all_of(text, [](char c) { return is_ascii(c) && to_lower(c) <= 'h'; }))
        return std::nullopt;
    const std::string lower = lower_case(trimmed(text));
    if (lower.ends_with(" moves")) return side_named(lower.substr(0, lower.find(" moves")));
    for (const std::string_view phrase : phrases) {
        const std::size_t at = find_word(lower, phrase, 0);
        if (at == kNowhere) continue;
        for (const std::string_view denial : {"not", "last", "previous"}) {
            if (find_word(lower, denial, 0) < at) return std::nullopt;
        }
        if (const auto side = colour_beside(lower, at, at + phrase.size())) return side;
    }
    return std::nullopt;
}

bool singles_out_a_colour(std::string_view text) {
    const std::string lower = lower_case(text);
    const auto is_named = [&](Colour colour) {
        return std::ranges::any_of(
            split_at_any(kColourWords[colour], " "), [&](std::string_view word) {
                const std::size_t at = find_word(lower, word, 0);
                if (at == kNowhere || word.size() == 1 || !is_letter(word.front())) return false;
                return !is_digit(char_at(lower, lower.find_first_not_of(":= ", at + word.size())));
            });
    };
    return side_named(text) || is_named(Colour::Black) != is_named(Colour::White);
}

}  // namespace outflank::formats
