#pragma once

#include <functional>
#include <stop_token>

#include "player/book/entry.hpp"
#include "player/effort.hpp"
#include "player/review/review.hpp"
#include "search/searcher.hpp"

namespace outflank {

struct ReviewTerms {
    Effort effort;
    /// From so many empties positions are solved, whatever the effort.
    std::optional<int> exact_empties;
    /// So many first moves were given. By default the record says: see `given_moves_in`.
    std::optional<int> given_moves;

    [[nodiscard]] Limits limits_for(const Position& position) const;
    /// As on the command line.
    [[nodiscard]] std::string as_options() const;
};

/// The moves of a game, not yet judged.
[[nodiscard]] std::vector<MoveReview> moves_played_in(const Game& game);

/// The eight moves of an XOT opening, or the opening of a match's game.
[[nodiscard]] int given_moves_in(const formats::Record& record);

/// Called with the share of the game that has been reviewed, from 0 to 1.
using OnProgress = std::function<void(double)>;
/// Called with each move once it is judged, before any is marked as given.
using OnMove = std::function<void(const MoveReview&)>;

/// Works backward from the end, so that each search finds the line that was played in the table.
/// Moves that are in the book, if there is one, get its values unless a solve is asked for. Nothing
/// if it is stopped.
[[nodiscard]] std::optional<std::vector<MoveReview>> review_moves(
    const Game& game, Searcher& searcher, const book::Graph* book, const ReviewTerms& terms,
    const std::stop_token& stop = {}, const OnProgress& on_progress = {},
    const OnMove& on_move = {});

}  // namespace outflank
