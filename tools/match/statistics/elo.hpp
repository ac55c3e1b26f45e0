// Logistic Elo: a lead of 400 points is odds of ten to one.
#pragma once

#include <cstdint>
#include <optional>

#include "tools/match/statistics/pentanomial.hpp"

namespace outflank::match {

[[nodiscard]] double expected_share(double elo);

/// A clean sweep has no finite rating, so it is rated as a quarter of a point short of one.
[[nodiscard]] double elo_of(double points, std::int64_t games);

/// Half the width of the 95% interval. Nothing without a pair.
[[nodiscard]] std::optional<double> elo_error(const Pentanomial& results);

}  // namespace outflank::match
