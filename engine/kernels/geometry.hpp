// Lines and rays of the board, derived at compile time.
#pragma once

#include <array>

#include "engine/bitboard.hpp"

namespace outflank {

/// One of the four lines through a square, described in the direction of the higher squares.
struct Axis {
    int column_step;
    int row_step;
    /// The squares with a neighbour on both sides along this axis: no others can flip along it.
    Bitboard interior;

    [[nodiscard]] constexpr int shift() const { return row_step * kBoardSide + column_step; }
};

inline constexpr int kAxisCount = 4;
inline constexpr std::array<Axis, kAxisCount> kAxes{
    {{1, 0, ~kSideColumns}, {0, 1, ~kEndRows}, {1, 1, ~kEdges}, {-1, 1, ~kEdges}}};

/// The eight rays from a square, without the square itself, in one cache line.
struct alignas(64) Rays {
    std::array<Bitboard, kAxisCount> rising;
    std::array<Bitboard, kAxisCount> falling;
};

[[nodiscard]] constexpr Bitboard ray_from(Square square, int column_step, int row_step) {
    Bitboard ray = kNoSquares;
    int column = square.column() + column_step;
    int row = square.row() + row_step;
    for (; Square::exists(column, row); column += column_step, row += row_step) {
        ray |= Bitboard::of(Square::at(column, row));
    }
    return ray;
}

inline constexpr std::array<Rays, kSquareCount> kRays = [] {
    std::array<Rays, kSquareCount> all{};
    for (const Square square : kAllSquares) {
        for (int i = 0; i < kAxisCount; ++i) {
            const Axis axis = kAxes[i];
            all[square.index()].rising[i] = ray_from(square, axis.column_step, axis.row_step);
            all[square.index()].falling[i] = ray_from(square, -axis.column_step, -axis.row_step);
        }
    }
    return all;
}();

inline constexpr Bitboard kXSquares{0x0042000000004200};

}  // namespace outflank
