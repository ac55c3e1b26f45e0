#include "formats/lines/alphabet.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace outflank::formats {
namespace {

struct SignMeanings {
    char sign;
    /// The likeliest first.
    std::string_view cells;
};

/// The signs choose in this order.
constexpr std::array<SignMeanings, 13> kSignMeanings{{{'x', "X"},
                                                      {'b', "X"},
                                                      {'o', "O"},
                                                      {'w', "O"},
                                                      {'-', "-"},
                                                      {'.', "-"},
                                                      {'_', "-"},
                                                      {'+', "-"},
                                                      {'@', "X"},
                                                      {'#', "X"},
                                                      {'*', "X-"},
                                                      {'0', "XO-"},
                                                      {'1', "O"}}};

}  // namespace

std::string cells_of_signs(std::string_view signs) {
    const std::string lower = lower_case(signs);
    if (!signs.empty() && std::ranges::all_of(signs, is_digit)) {
        throw Error{"a board of numbers does not say which is Black: write X, O and -"};
    }
    std::string cells(signs.size(), '\0');
    std::string taken;
    for (const auto& [sign, meanings] : kSignMeanings) {
        if (!is_one_of(sign, lower)) continue;
        // Legal moves have a sign of their own, where there are discs to flip.
        const bool may_share = meanings == "-" || (sign == '*' && is_one_of('O', taken));
        const auto* const cell = std::ranges::find_if(meanings, [&](char meaning) {
            return meaning == '-' && may_share ? true : !is_one_of(meaning, taken);
        });
        if (cell == meanings.end()) {
            throw Error{
                fmt::format("the board's other signs leave no meaning for \"{}\": write X, "
                            "O and -",
                            signs[lower.find(sign)])};
        }
        taken += *cell;
        for (std::size_t i = 0; i < lower.size(); ++i) {
            if (lower[i] == sign) cells[i] = *cell;
        }
    }
    if (const std::size_t odd = cells.find('\0'); odd != kNowhere) {
        const std::size_t end = skip_while(signs, odd + 1, continues_character);
        throw Error{fmt::format("unknown character {} in cell {} of a board: cells are X, O and -",
                                excerpt(signs.substr(odd, end - odd)), odd + 1)};
    }
    return cells;
}

}  // namespace outflank::formats
