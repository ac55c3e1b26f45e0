// What goes into a search.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/clock.hpp"
#include "engine/position.hpp"
#include "eval/score.hpp"
#include "search/confidence.hpp"

namespace outflank {

/// The first limit that is reached ends the search. With none, it is an exact solve.
struct Limits {
    /// 0 is the static evaluation, which names no move. The empties or more reach the end.
    std::optional<Depth> depth;
    std::optional<Seconds> move_time;
    /// The mover's clock, of which the search takes a fair share.
    std::optional<Clock> clock;
    std::optional<std::uint64_t> nodes;
    /// Of the last pass. By default a search to the end is certain and a shorter one selective.
    std::optional<Confidence> confidence;

    /// Whether time or nodes may run out before the depth is reached.
    [[nodiscard]] bool has_budget() const { return move_time || clock || nodes; }
    /// Whether anything but the end of the game may end the search.
    [[nodiscard]] bool has_bound() const { return depth || has_budget(); }
};

/// The least and the most that a final margin can be.
struct Bounds {
    Discs lower = -kWipeOut;
    Discs upper = kWipeOut;

    [[nodiscard]] bool is_exact() const { return lower == upper; }
    bool operator==(const Bounds&) const = default;
};

inline constexpr int kAllMoves = kSquareCount;

/// As a request's window, this asks only whether the game is won, drawn or lost.
inline constexpr Bounds kWinLossDraw{Discs{-1}, Discs{1}};

struct Request {
    Position position;
    Limits limits;
    /// How many of the best moves get a score of their own.
    int move_count = 1;
    /// A search to the end is content to show that a score is at most the window's lower end, or at
    /// least its upper end.
    Bounds window;
    /// Moves that are left out, as if they were illegal. At least one must remain.
    Bitboard excluded = kNoSquares;
};

}  // namespace outflank
