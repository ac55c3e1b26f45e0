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
        Bitboard image = kNoSquares;
        for (const Square square : squares) image |= Bitboard::of((*this)(square));
        return image;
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

}  // namespace outflank
