#pragma once

#include <cstdint>

#include "tools/match/statistics/pentanomial.hpp"

namespace outflank::match {

/// The generalised sequential probability ratio test of H0, that the lead is `elo0`, against H1,
/// that it is `elo1`.
struct Sprt {
    enum class Verdict : std::uint8_t { Undecided, H0, H1 };

    double elo0 = 0;
    double elo1 = 0;
    double alpha = 0.05;  ///< The chance of accepting H1 when H0 holds.
    double beta = 0.05;   ///< The reverse.

    [[nodiscard]] double log_likelihood_ratio(const Pentanomial& results) const;
    [[nodiscard]] double lower_bound() const;
    [[nodiscard]] double upper_bound() const;
    [[nodiscard]] Verdict verdict(const Pentanomial& results) const;
};

}  // namespace outflank::match
