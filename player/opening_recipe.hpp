// Openings of random moves that a search scores within a range.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "base/random.hpp"
#include "engine/game.hpp"
#include "search/result.hpp"

namespace outflank::openings {

/// The defaults are those of a match.
struct OpeningRecipe {
    Rules rules = Rules::Othello;
    int discs = 14;
    /// For the side to move, both included.
    double lowest_score = -2;
    double highest_score = 2;
    Depth depth{8};
    std::uint64_t seed = 0;
};

struct Opening {
    Game game;
    Score score;
    bool exact;
};

/// Nothing if the game ends first, or the side to move is then blocked.
[[nodiscard]] std::optional<Game> random_line(const OpeningRecipe& recipe, Random& random);

/// Nothing if the line's score is out of range.
[[nodiscard]] std::optional<Opening> judge_line(
    const OpeningRecipe& recipe, Game line, const std::function<Result(const Request&)>& search);

}  // namespace outflank::openings
