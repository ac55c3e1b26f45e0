// A shape that is its own mirror image has cells that must be equal. Files and training hold each
// such cell once; the look-up table holds a whole row for each reading.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "eval/network.hpp"

namespace outflank {

struct Folding {
    /// The numbers of the distinct cells that make up a row.
    using Row = std::array<std::int32_t, kCornerCount>;

    /// By slot.
    std::vector<Row> rows;
    /// In one network.
    int cell_count = 0;
};

[[nodiscard]] const Folding& folding();

}  // namespace outflank
