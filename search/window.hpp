#pragma once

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

/// How thorough a search is.
struct Draft {
    Depth depth;
    Confidence confidence;

    /// Whether a result of this draft may stand for one of the `needed` draft.
    [[nodiscard]] constexpr bool covers(Draft needed) const {
        return depth >= needed.depth && confidence >= needed.confidence;
    }
    [[nodiscard]] constexpr Draft one_ply_less() const { return {depth - Depth{1}, confidence}; }
    constexpr bool operator==(const Draft&) const = default;
};

}  // namespace outflank
