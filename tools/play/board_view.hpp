// What the terminal game shows.
#pragma once

#include <optional>
#include <string>

#include "engine/game.hpp"
#include "search/result.hpp"

namespace outflank::play {

struct Look {
    bool coloured = false;
    /// Whether discs may be drawn as circles, which takes colour to tell them apart and Unicode.
    bool round_discs = false;

    [[nodiscard]] static Look of_output();
};

/// "Black" or "Red".
[[nodiscard]] std::string title_of(Rules rules, Colour colour);

/// "4:05" or "1:00:00". It is rounded up, so that "0:00" means that no time is left.
[[nodiscard]] std::string clock_face(Seconds time);

using TimesLeft = ByColour<std::optional<Seconds>>;

/// With coordinates, the legal moves, the last move, the discs that it flipped, the counts and any
/// clocks.
[[nodiscard]] std::string draw_board(const Game& game, const TimesLeft& times, Look look);

/// "Red plays c5 and flips d5; the chain flips d4."
[[nodiscard]] std::string describe_step(const Game::Step& step);
[[nodiscard]] std::string describe_outcome(Rules rules, const Outcome& outcome);
[[nodiscard]] std::string describe_scores(const Result& result);

}  // namespace outflank::play
