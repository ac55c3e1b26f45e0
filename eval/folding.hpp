// A pattern that is its own mirror image has cells that must be equal. Files and training hold each
// such cell once; the look-up table holds a whole row for each reading.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "eval/network.hpp"
#include "eval/shape.hpp"

namespace outflank {

struct Folding {
    /// The numbers of the distinct cells that make up a row.
    using Row = std::array<std::int32_t, kCornerCount>;

    explicit Folding(const NetworkShape& shape);

    /// The rows of one of the shape's patterns, from its lowest reading up.
    [[nodiscard]] std::span<const Row> rows_of(std::size_t pattern) const {
        return std::span{rows}.subspan(first_slots[pattern],
                                       first_slots[pattern + 1] - first_slots[pattern]);
    }

    [[nodiscard]] std::span<const Row> rows_of_quadrants() const {
        return rows_of(first_slots.size() - 2);
    }

    std::vector<Row> rows;
    std::vector<std::size_t> first_slots{0};
    /// In one network.
    int cell_count = 0;
};

/// That of the built-in shape.
[[nodiscard]] const Folding& folding();

/// For each reading of `whole`, that of `part`, whose squares are among its own. Both are counted
/// from the lowest.
[[nodiscard]] std::vector<int> readings_of_part(const NetworkShape::Squares& whole,
                                                const NetworkShape::Squares& part);

}  // namespace outflank
