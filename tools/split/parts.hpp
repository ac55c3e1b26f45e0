#pragma once

#include <vector>

#include "tools/split/proofs.hpp"

namespace outflank::split {

/// A sub-position, whose mover has a move, and the window to solve it in.
struct SubPosition {
    Position position;
    Bounds window;
};

/// Parts whose solves together settle the root in this window: at least `count` of them, unless the
/// tree is too small. Whatever the proofs already settle is left out.
[[nodiscard]] std::vector<SubPosition> parts_of(Proofs& proofs, Bounds window, std::size_t count);

}  // namespace outflank::split
