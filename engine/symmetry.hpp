#pragma once

#include <array>
#include <utility>

#include "engine/board.hpp"

namespace outflank {

/// One of the eight ways to turn or mirror the board.
struct Symmetry {
    bool mirrors_columns;
    bool mirrors_rows;
    bool transposes;

    constexpr Square operator()(Square square) const {
        const int column = mirrors_columns ? kBoardSide - 1 - square.column() : square.column();
        const int row = mirrors_rows ? kBoardSide - 1 - square.row() : square.row();
        return transposes ? Square{column * kBoardSide + row} : Square::at(column, row);
    }

    constexpr Bitboard operator()(Bitboard squares) const {
        std::uint64_t bits = squares.bits();
        // Each bit of the mask changes places with the one so far above it.
        const auto exchange = [&bits](std::uint64_t mask, int distance) {
            const std::uint64_t differing = (bits ^ (bits >> distance)) & mask;
            bits ^= differing | (differing << distance);
        };
        if (mirrors_columns) {
            exchange(0x5555555555555555, 1);
            exchange(0x3333333333333333, 2);
            exchange(0x0f0f0f0f0f0f0f0f, 4);
        }
        if (mirrors_rows) bits = __builtin_bswap64(bits);
        if (transposes) {
            exchange(0x00aa00aa00aa00aa, 7);
            exchange(0x0000cccc0000cccc, 14);
            exchange(0x00000000f0f0f0f0, 28);
        }
        return Bitboard{bits};
    }

    constexpr Board operator()(Board board) const {
        return {(*this)(board.mover), (*this)(board.opponent)};
    }
};

/// The identity comes first.
inline constexpr std::array<Symmetry, 8> kSymmetries = [] {
    std::array<Symmetry, 8> all{};
    for (int i = 0; i < 8; ++i) all[i] = {(i & 1) != 0, (i & 2) != 0, (i & 4) != 0};
    return all;
}();

/// The image with the smallest (mover, opponent) pair, which all eight images share.
[[nodiscard]] constexpr Board canonical(Board board) {
    const auto key = [](Board image) {
        return std::pair{image.mover.bits(), image.opponent.bits()};
    };
    Board smallest = board;
    for (const Symmetry symmetry : kSymmetries) {
        const Board image = symmetry(board);
        if (key(image) < key(smallest)) smallest = image;
    }
    return smallest;
}

/// The first that turns the board into this image of it.
[[nodiscard]] constexpr Symmetry symmetry_onto(Board board, Board image) {
    for (const Symmetry symmetry : kSymmetries) {
        if (symmetry(board) == image) return symmetry;
    }
    return kSymmetries.front();
}

}  // namespace outflank
