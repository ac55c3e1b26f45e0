// The shape of the evaluator: one small network that looks at the board from each corner in turn.
//
// Every input, a pattern or a quadrant, picks a row of the table. A row has a cell for each corner,
// and a corner's channels are the sums of the cells that face it. The value is a weighted sum of
// the channels, of their clipped squares, and of a hidden layer that sees the corners' squares
// added up. The corners share all weights, so the value is the same under the eight symmetries.
#pragma once

#include <array>
#include <cstdint>

#include "eval/patterns.hpp"

namespace outflank {

inline constexpr int kCornerCount = 4;
inline constexpr int kChannels = 32;
inline constexpr int kInputCount = kPatternCount + kCornerCount;

/// Where a symmetry takes a corner. They count a1, h1, a8, h8, as the quadrants do.
[[nodiscard]] constexpr int corner_image(Symmetry symmetry, int corner) {
    constexpr int kFar = kBoardSide - 1;
    const Square image = symmetry(Square::at(corner % 2 * kFar, corner / 2 * kFar));
    return image.column() / kFar + 2 * (image.row() / kFar);
}

/// By input and corner of the board: the cell of the input's row that faces the corner.
inline constexpr auto kFacingCell = [] {
    std::array<std::array<int, kCornerCount>, kInputCount> facing{};
    for (int input = 0; input < kInputCount; ++input) {
        const Symmetry symmetry =
            input < kPatternCount ? kPatterns[input].symmetry : kSymmetries[input - kPatternCount];
        for (int cell = 0; cell < kCornerCount; ++cell) {
            facing[input][corner_image(symmetry, cell)] = cell;
        }
    }
    return facing;
}();

/// A cell's weights have six bits, so that four cells can be summed as bytes.
inline constexpr int kLargestCellWeight = 31;
inline constexpr int kCellsPerByteSum = 4;
using Cell = std::array<std::int8_t, kChannels>;

/// A channel is clipped to between 0 and this before it is squared. Half the sum of the corners'
/// squares then fits a signed 16 bits.
inline constexpr int kChannelCeiling = 127;

inline constexpr int kUnits = 16;

/// One of the hidden layer. Its activity is clipped to between 0 and `kCeiling`.
struct Unit {
    static constexpr int kCeiling = 1024;
    /// The weighted sum is an activity shifted left so far.
    static constexpr int kShift = 13;

    /// For the corners' squares, summed and halved.
    std::array<std::int16_t, kChannels> weights;
    std::int16_t bias;
    /// The activity's weight in the value.
    std::int16_t output;

    bool operator==(const Unit&) const = default;
};

/// The weights that depend on the number of empties.
struct Head {
    using PerChannel = std::array<std::int16_t, kChannels>;
    /// The weighted sums are in `Score` units shifted left so far.
    static constexpr int kShift = 9;

    /// What each corner's channels start from.
    PerChannel bias;
    /// For the corners' channels, summed.
    PerChannel linear;
    /// For the corners' squares, summed and halved.
    PerChannel square;
    /// In `Score` units.
    std::int16_t offset;
    std::array<Unit, kUnits> units;

    bool operator==(const Head&) const = default;
};

/// Games have too few distinct first positions for a head each, so those share two, by parity.
inline constexpr int kHeadCount = 54;

[[nodiscard]] constexpr int head_of(int empties) {
    return empties < kHeadCount ? empties : kHeadCount - 2 + empties % 2;
}

}  // namespace outflank
