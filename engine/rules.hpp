// The three rule sets, as data.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/board.hpp"
#include "engine/colour.hpp"

namespace outflank {

/// What a move turns over: the only part of the rules that reaches the search.
enum class FlipRule : std::uint8_t {
    Lines,  ///< The bracketed lines.
    Chain,  ///< Those, and then whatever each flipped disc brackets.
};

enum class Rules : std::uint8_t { Othello, Reversi, Cascade };

struct RuleSet {
    Rules id;
    std::string_view name;
    ByColour<Bitboard> start;
    Colour first_player;
    /// While one of these is empty, the empty ones are the only legal moves.
    Bitboard opening_squares;
    FlipRule flip_rule;
    ByColour<std::string_view> colour_names;
};

inline constexpr ByColour<Bitboard> kCrossedStart{.black = Bitboard{0x0000000810000000},
                                                  .white = Bitboard{0x0000001008000000}};

inline constexpr std::array kRuleSets{
    RuleSet{.id = Rules::Othello,
            .name = "othello",
            .start = kCrossedStart,
            .first_player = Colour::Black,
            .opening_squares = kNoSquares,
            .flip_rule = FlipRule::Lines,
            .colour_names = {"black", "white"}},
    RuleSet{.id = Rules::Reversi,
            .name = "reversi",
            .start = {kNoSquares, kNoSquares},
            .first_player = Colour::White,
            .opening_squares = kCentre,
            .flip_rule = FlipRule::Lines,
            .colour_names = {"black", "white"}},
    RuleSet{.id = Rules::Cascade,
            .name = "cascade",
            .start = kCrossedStart,
            .first_player = Colour::White,
            .opening_squares = kNoSquares,
            .flip_rule = FlipRule::Chain,
            .colour_names = {"blue", "red"}},
};

[[nodiscard]] constexpr const RuleSet& rule_set(Rules rules) {
    return kRuleSets[static_cast<int>(rules)];
}

/// Takes the lower-case name.
[[nodiscard]] constexpr std::optional<Rules> rules_named(std::string_view name) {
    for (const RuleSet& rules : kRuleSets) {
        if (rules.name == name) return rules.id;
    }
    return std::nullopt;
}

}  // namespace outflank
