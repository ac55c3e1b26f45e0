#include "formats/lines/alphabet.hpp"

#include "base/unicode.hpp"

namespace outflank::formats {
namespace {

/// Each sign, and what it may mean with the likeliest first. The signs choose in this order.
constexpr std::array<std::string_view, 13> kSignMeanings{
    "xX", "bX", "oO", "wO", "--", ".-", "_-", "+-", "@X", "#X", "*X-", "0XO-", "1O"};

}  // namespace

std::string cells_of_signs(std::string_view signs) {
    const std::string lower = lower_case(signs);
    if (!signs.empty() && std::ranges::all_of(signs, is_digit)) {
        refuse("a board of numbers does not say which is Black: write X, O and -");
    }
    std::array<char, 256> cell_of{};
    std::string taken;
    for (const std::string_view entry : kSignMeanings) {
        const char sign = entry.front();
        const std::string_view meanings = entry.substr(1);
        if (lower.find(sign) == kNowhere) continue;
        // Legal moves have a sign of their own, where there are discs to flip.
        const bool may_share = meanings == "-" || (sign == '*' && is_one_of('O', taken));
        const auto cell = std::ranges::find_if(meanings, [&](char meaning) {
            return meaning == '-' && may_share ? true : !is_one_of(meaning, taken);
        });
        if (cell == meanings.end()) {
            refuse(R"(the board's other signs leave no meaning for "{}": write X, O and -)",
                   signs[lower.find(sign)]);
        }
        taken += *cell;
        cell_of[static_cast<unsigned char>(sign)] = *cell;
    }
    std::string cells = lower;
    for (char& c : cells) c = cell_of[static_cast<unsigned char>(c)];
    if (const std::size_t odd = cells.find('\0'); odd != kNowhere) {
        const std::size_t end = skip_while(signs, odd + 1, continues_character);
        refuse("unknown character {} in cell {} of a board: cells are X, O and -",
               excerpt(signs.substr(odd, end - odd)), odd + 1);
    }
    return cells;
}

}  // namespace outflank::formats
