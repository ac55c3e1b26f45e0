// Batches of one position. batch.hpp says what each name means.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/kernels/moves.hpp"

OUTFLANK_TARGET_BEGIN

inline constexpr int kBatchWidth = 1;
using Batch = std::uint64_t;
using Counts = std::int64_t;
using BatchByAxis = std::array<Batch, kAxisCount>;

OUTFLANK_INLINE std::uint64_t at(Batch squares, int /*place*/) {
    return squares;
}

OUTFLANK_INLINE void add(Counts& counts, int /*place*/, std::int64_t more) {
    counts += more;
}

OUTFLANK_INLINE bool is_any(Batch squares) {
    return squares != 0;
}

OUTFLANK_INLINE Counts count(Batch squares) {
    return std::popcount(squares);
}

OUTFLANK_INLINE BatchByAxis lines_through(Batch square) {
    const Rays& rays = kRays[std::countr_zero(square) % kSquareCount];
    BatchByAxis lines{};
#pragma GCC unroll 4
    for (int axis = 0; axis < kAxisCount; ++axis) {
        lines[axis] = square == 0 ? 0 : (rays.rising[axis] | rays.falling[axis]).bits() | square;
    }
    return lines;
}

class MovesOfOne {
public:
    OUTFLANK_INLINE MovesOfOne(Batch mover, Batch opponent)
        : board_{Bitboard{mover}, Bitboard{opponent}} {}

    [[nodiscard]] OUTFLANK_INLINE Batch legal() const { return legal_moves(board_).bits(); }

    [[nodiscard]] OUTFLANK_INLINE Batch flips(Batch square) const {
        if (square == 0) return 0;
        return line_flips(board_, Bitboard{square}.first()).bits();
    }

private:
    Board board_;
};

using BatchMoves = MovesOfOne;

OUTFLANK_TARGET_END
