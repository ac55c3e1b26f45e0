// What a book says about the moves of a position.
#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "engine/game.hpp"
#include "player/book/entry.hpp"
#include "search/result.hpp"

namespace outflank::book {

struct Prospect {
    Square square;
    Score score;
    /// Of the position that it leads to; for the leaf, the search's depth and no games.
    BookNote note;
    bool is_link;
};

struct Prospects {
    /// Legal moves only, best first.
    std::vector<Prospect> moves;
    /// Set if the position lacks a leaf: the most that its other moves may be worth.
    std::optional<Score> unknown;

    /// Nothing for a finished game.
    [[nodiscard]] std::optional<Score> best_score() const;
    /// Whether the first of the moves can be relied on to be the best.
    [[nodiscard]] bool names_best_move() const;
};

/// None for a position that is not in the book, or whose mover must pass.
[[nodiscard]] Prospects prospects_of(const Graph& book, const Position& position);

/// The moves, best first and each with its line of best play; none unless the best is among them.
[[nodiscard]] std::vector<Line> lines_of(const Graph& book, const Position& position);

/// What the colour's moves so far have cost by the book's values.
[[nodiscard]] Score conceded_in(const Graph& book, const Game& game, Colour colour);

/// Any of the lines, which are best first, that loses at most so much; the less, the likelier.
[[nodiscard]] const Line& pick_within(std::span<const Line> lines, Score loss, Random& random);

}  // namespace outflank::book
