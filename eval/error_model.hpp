#pragma once

#include <array>

#include "eval/score.hpp"

namespace outflank {

/// How far a shallow search's value strays from a deeper one's. It is fitted with the weights, and
/// ProbCut takes its margins from it.
struct ErrorModel {
    /// Two searches of one position. A `deep` of the empties is the exact score.
    struct Comparison {
        int empties;
        Depth shallow;
        Depth deep;

        [[nodiscard]] bool reaches_end() const { return deep >= Depth{empties}; }
    };

    /// The logarithm of the error, in discs, is linear in these.
    using Terms = std::array<double, 5>;
    [[nodiscard]] static Terms terms_of(Comparison comparison);

    Terms midgame{};
    Terms endgame{};

    /// The root mean square of the difference.
    [[nodiscard]] Score deviation(Comparison comparison) const;

    bool operator==(const ErrorModel&) const = default;
};

}  // namespace outflank
