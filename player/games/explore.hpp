// What was played from a position, and how it went.
#pragma once

#include "base/json.hpp"
#include "eval/score.hpp"
#include "player/book/entry.hpp"
#include "player/games/position_index.hpp"

namespace outflank::games {

/// For one side. A game with no result counts only among the games.
struct ResultTally {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    std::int64_t margins = 0;
    std::int64_t margin_sum = 0;

    /// Takes the fields of a `PackedOutcome`.
    void add(Colour side, int winner, int black_margin);

    [[nodiscard]] std::optional<double> mean_margin() const;
    /// The share of the points, in percent.
    [[nodiscard]] std::optional<double> percent() const;
};

void to_json(Json& json, const ResultTally& tally);

struct PlayedMove {
    Square square;
    ResultTally results;
    /// Had both sides played perfectly from the point where WTHOR has solved the games.
    ResultTally theoretical;
    std::optional<Score> book_score;
};

struct Exploration {
    /// After any pass that was forced.
    Position position;
    /// Those that went no further included.
    std::int64_t games = 0;
    /// The commonest first. Of moves that the position's symmetry makes alike, one stands for all.
    std::vector<PlayedMove> moves;
};

/// The book may be null.
[[nodiscard]] Exploration explore(const GameBase& base, Position position,
                                  const PartiesFilter& filter, const book::Graph* book);

/// The legal move that stands for all with this `alike_square`: f5 at the usual start.
[[nodiscard]] std::optional<Square> square_shown_for(const Position& position, Square alike);

}  // namespace outflank::games
