// Drop-out expansion: the next leaf to become a position is the one whose line is cheapest, where a
// line costs its length plus so many plies for each disc that its moves concede.
#pragma once

#include <functional>
#include <vector>

#include "player/book/entry.hpp"

namespace outflank::book {

inline constexpr double kUsualPliesPerDisc = 2;

struct GrowthPlan {
    Position root;
    /// Much makes a book deep and narrow, and little makes it wide.
    double plies_per_disc = kUsualPliesPerDisc;
    int fewest_empties = 0;
    /// Whether this position's leaf may be expanded; by default all may.
    std::function<bool(Board)> is_own;
};

struct Frontier {
    /// The positions to add, their parents, and those on the way that lack a leaf.
    std::vector<Board> unsettled;
    /// All positions on cheaper lines, whose scores are to be backed up afterwards.
    std::vector<Board> passed;
};

/// Finds up to so many positions to add. Its cost grows with the lines that are cheaper than
/// theirs, and not with the book.
[[nodiscard]] Frontier frontier_of(const Graph& book, const GrowthPlan& plan, std::size_t count);

}  // namespace outflank::book
