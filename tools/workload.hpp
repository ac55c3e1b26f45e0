#pragma once

#include <cstdint>
#include <vector>

#include "search/searcher.hpp"

namespace outflank {

/// Positions for benchmarks and tuning, from games of shallow search with some random moves: most
/// are near even and some lopsided. They depend only on the arguments and the embedded weights.
[[nodiscard]] std::vector<Position> sample_positions(Rules rules, int empties, int count,
                                                     std::uint64_t seed);

}  // namespace outflank
