#pragma once

#include <cstdint>
#include <vector>

#include "eval/network.hpp"
#include "eval/shape.hpp"

namespace outflank {

/// Turns the cells of a narrower shape into those of the built-in one that give the same values.
/// A pattern that has gained squares ignores them, and whatever else is new is zero.
class Widening {
public:
    /// Throws an `Error` that names what the built-in shape lacks.
    explicit Widening(const NetworkShape& narrow);

    /// In one network of the narrow shape.
    [[nodiscard]] int narrow_cell_count() const { return narrow_cell_count_; }
    [[nodiscard]] std::vector<Cell> widened(std::vector<Cell> narrow) const;

private:
    static constexpr std::int32_t kNewCell = -1;

    int narrow_cell_count_;
    /// The narrow cell that each wide one copies. Empty if the shapes are the same.
    std::vector<std::int32_t> sources_;
};

}  // namespace outflank
