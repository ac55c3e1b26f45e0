#pragma once

#include <algorithm>

#include "eval/score.hpp"
#include "search/confidence.hpp"

namespace outflank {

/// A search returns a value between the two ends exactly, and any other as a bound (fail-soft).
struct Window {
    Score alpha;
    Score beta;

    /// As the other side sees it.
    constexpr Window operator-() const { return {-beta, -alpha}; }

    /// Asks only whether the value is above `score`.
    [[nodiscard]] static constexpr Window above(Score score) {
        return {score, score + kSmallestScore};
    }
};

inline constexpr Window kFullWindow{-kInfinity, kInfinity};

/// A table entry has a byte for it.
inline constexpr Depth kMostReserve{255};

/// How thorough a search is.
struct Draft {
    Depth depth;
    Confidence confidence;
    /// Plies that reductions take first. They let a midgame search go on widening once its main
    /// line has reached the end of the game, so only a draft of one less than the empties has any.
    Depth reserve{0};

    /// Whether a result of this draft may stand for one of the `needed` draft.
    [[nodiscard]] constexpr bool covers(Draft needed) const {
        return confidence >= needed.confidence &&
               (depth == needed.depth ? reserve >= needed.reserve : depth > needed.depth);
    }
    [[nodiscard]] constexpr Draft one_ply_less() const {
        return {depth - Depth{1}, confidence, reserve};
    }
    [[nodiscard]] constexpr Draft reduced_by(Depth plies) const {
        const Depth spent = std::min(plies, reserve);
        return {depth - (plies - spent), confidence, reserve - spent};
    }
    constexpr bool operator==(const Draft&) const = default;
};

}  // namespace outflank
