#pragma once

#include <functional>
#include <vector>

#include "search/result.hpp"
#include "tools/split/proofs.hpp"

namespace outflank::split {

/// A sub-position, whose mover has a move, and the window to solve it in.
struct SubPosition {
    Position position;
    Bounds window;
};

/// The move that seems best in a position whose mover has one, and its score.
using Guess = std::function<Line(const Position&)>;

/// Parts whose solves together settle the root in this window: at least `count` of them, unless the
/// tree is too small. Whatever the proofs already settle is left out.
[[nodiscard]] std::vector<SubPosition> parts_of(Proofs& proofs, Bounds window, std::size_t count);

/// Parts that cost far less, and that settle the root unless a guess is badly wrong.
[[nodiscard]] std::vector<SubPosition> likely_parts_of(Proofs& proofs, Bounds window,
                                                       std::size_t count, const Guess& guess);

}  // namespace outflank::split
