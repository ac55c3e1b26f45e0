#pragma once

#include <array>
#include <cstdint>
#include <numeric>

namespace outflank::match {

/// The pairs of games in which one side took 0, 1/2, 1, 3/2 and 2 points. The two games of a pair
/// share an opening and so are not independent; the pairs are.
struct Pentanomial {
    static constexpr int kClasses = 5;

    std::array<std::int64_t, kClasses> pairs{};

    /// The share of the points that a pair of this class stands for.
    [[nodiscard]] static constexpr double share_of(int half_points) { return half_points / 4.0; }

    [[nodiscard]] std::int64_t total() const {
        return std::accumulate(pairs.begin(), pairs.end(), std::int64_t{0});
    }
};

}  // namespace outflank::match
