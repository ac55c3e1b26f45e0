// What comes out of a search. Scores are for the side to move.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "search/request.hpp"

namespace outflank {

/// What stands behind a value from an opening book.
struct BookNote {
    Depth depth;
    int games;
};

struct Line {
    Move move;
    Score score;
    /// What has been proved of the move's score; nothing, for an estimate.
    Bounds bounds;
    /// Starts with `move` and includes passes. After a proof it runs to the end of the game, and
    /// its final margin is within `bounds`.
    std::vector<Move> pv;
    /// Only for a score that comes from a book, as none of a `Searcher`'s does.
    std::optional<BookNote> book;
};

struct Result {
    /// Best first. Empty if the game is over or the depth was 0.
    std::vector<Line> lines;
    /// Outside the request's window, only a bound.
    Score score{0};
    /// What has been proved of the position's score, even by a search that was cut short.
    Bounds bounds;
    /// Whether the answer is a proof, as far as the request's window asked for one.
    bool exact = false;
    /// Of the last pass that was finished; the empties, if it reached the end of the game.
    Depth depth{0};
    Confidence confidence = Confidence::Certain;
    std::uint64_t nodes = 0;
    Seconds elapsed{0};
};

/// Both are optional, and are called on the thread that called the search. If one throws, the
/// search ends and then throws the same.
struct Observer {
    /// After each pass, with the result that the search would give if it ended now.
    std::function<void(const Result&)> on_pass;
    /// About ten times a second, with that result brought up to date in nodes, time and bounds.
    std::function<void(const Result&)> on_tick;
};

}  // namespace outflank
