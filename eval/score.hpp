#pragma once

#include <cmath>

#include "engine/discs.hpp"

namespace outflank {

/// A margin for the side to move in fractions of a disc: an estimate, or a proved `Discs`.
using Score = Quantity<struct ScoreUnit>;

inline constexpr int kUnitsPerDisc = 256;
inline constexpr Score kSmallestScore{1};

[[nodiscard]] constexpr Score to_score(Discs margin) {
    return Score{margin.count() * kUnitsPerDisc};
}

/// For scores that are whole discs; any fraction is dropped.
[[nodiscard]] constexpr Discs to_discs(Score score) {
    return Discs{score.count() / kUnitsPerDisc};
}

/// The greatest margin that a game can end with, and that is not above the score.
[[nodiscard]] constexpr Discs margin_at_most(Score score) {
    return to_discs(Score{score.count() & -to_score(kMarginStep).count()});
}

[[nodiscard]] constexpr double in_discs(Score score) {
    return static_cast<double>(score.count()) / kUnitsPerDisc;
}

[[nodiscard]] inline Score nearest_score(double discs) {
    return Score{static_cast<int>(std::lround(discs * kUnitsPerDisc))};
}

/// An estimate stays below a wipe-out, so that a real one is always preferred.
inline constexpr Score kBestEstimate = to_score(kWipeOut) - kSmallestScore;
inline constexpr Score kInfinity = to_score(kWipeOut) + kSmallestScore;

/// Moves to look ahead. A pass costs none, so a depth of the empties reaches the end of the game.
using Depth = Quantity<struct DepthUnit>;

}  // namespace outflank
