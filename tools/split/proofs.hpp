// One position's score, from what separate solves have proved of the positions below it.
#pragma once

#include <optional>

#include "engine/board_key.hpp"
#include "search/request.hpp"

namespace outflank::split {

/// No sub-position lies more moves than this below the root.
inline constexpr int kMostMovesBelow = 7;

[[nodiscard]] inline Bounds negated(Bounds bounds) {
    return {-bounds.upper, -bounds.lower};
}

/// Whether they show the score, or else on which side of the window it lies.
[[nodiscard]] inline bool settles(Bounds bounds, Bounds window) {
    return bounds.is_exact() || bounds.lower >= window.upper || bounds.upper <= window.lower;
}

class Proofs {
public:
    explicit Proofs(const Position& root) : root_{root}, fewest_empties_{root.empties()} {}

    [[nodiscard]] const Position& root() const { return root_; }

    /// Throws `Error` if the position cannot be a part of the root, or the bounds contradict
    /// others.
    void add(const Position& position, Bounds bounds);

    /// By minimax. Throws `Error` if results contradict each other.
    [[nodiscard]] Bounds bounds_of(const Position& position);
    /// One that reaches the root's lower bound, if anything is known of that.
    [[nodiscard]] std::optional<Move> best_move();

private:
    Position root_;
    int fewest_empties_;
    BoardMap<Bounds> stated_;
    BoardMap<Bounds> derived_;
};

}  // namespace outflank::split
