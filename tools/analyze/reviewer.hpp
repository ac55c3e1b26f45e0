#pragma once

#include <functional>
#include <stop_token>

#include "search/book/entry.hpp"
#include "search/searcher.hpp"
#include "tools/analyze/review.hpp"

namespace outflank::analyze {

/// The limits for the search of each position.
using Effort = std::function<Limits(const Position&)>;

/// Called with the share of the game that has been reviewed, from 0 to 1.
using OnProgress = std::function<void(double)>;

/// Works backward from the end, so that each search finds the line that was played in the table.
/// Moves that are in the book, if there is one, get its values unless a solve is asked for. Nothing
/// if it is stopped.
[[nodiscard]] std::optional<std::vector<MoveReview>> review_moves(
    const Game& game, Searcher& searcher, const book::Graph* book, const Effort& effort,
    const std::stop_token& stop = {}, const OnProgress& on_progress = {});

}  // namespace outflank::analyze
