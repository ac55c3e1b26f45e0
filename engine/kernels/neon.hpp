// Move kernels on NEON, with two axes in each register. moves.hpp says what each function means.
#pragma once

#include <cstdint>
#include <cstring>

#include <arm_neon.h>

#include "engine/board.hpp"
#include "engine/kernels/geometry.hpp"
#include "engine/kernels/runs.hpp"

OUTFLANK_TARGET_BEGIN

using Pair = std::uint64_t __attribute__((vector_size(16)));

/// Two of the four axes, from the `first`.
struct AxisPair {
    Pair steps;
    Pair interiors;

    explicit constexpr AxisPair(int first)
        : steps{static_cast<std::uint64_t>(kAxes[first].shift()),
                static_cast<std::uint64_t>(kAxes[first + 1].shift())},
          interiors{kAxes[first].interior.bits(), kAxes[first + 1].interior.bits()} {}
};

inline constexpr AxisPair kStraightAxes{0};
inline constexpr AxisPair kDiagonalAxes{2};

OUTFLANK_INLINE Pair twice(Bitboard squares) {
    return Pair{} + squares.bits();
}

OUTFLANK_INLINE Bitboard union_of(Pair pair) {
    return Bitboard{pair[0] | pair[1]};
}

OUTFLANK_INLINE Pair turned_by_half(Pair pair) {
    return reinterpret_cast<Pair>(vrev64q_u8(vrbitq_u8(reinterpret_cast<uint8x16_t>(pair))));
}

OUTFLANK_INLINE Bitboard legal_moves(Board board) {
    const Pair mover = twice(board.mover);
    const Pair opponent = twice(board.opponent);
    return union_of(past_runs(mover, opponent & kStraightAxes.interiors, kStraightAxes.steps) |
                    past_runs(mover, opponent & kDiagonalAxes.interiors, kDiagonalAxes.steps)) &
           board.empty_squares();
}

OUTFLANK_INLINE Pair rising_flips(Pair mover, Pair opponent, const Rays& rays) {
    Pair flipped{};
#pragma GCC unroll 2
    for (int axis = 0; axis < kAxisCount; axis += 2) {
        Pair up;
        std::memcpy(&up, &rays.rising[axis], sizeof up);
        const Pair stops = up & ~opponent;
        const Pair reach = (stops ^ (stops - 1)) & up;
        flipped |= reach & reinterpret_cast<Pair>((reach & mover) != 0);
    }
    return flipped & opponent;
}

/// On a board that is turned by half, the falling rays rise.
OUTFLANK_INLINE Bitboard line_flips(Board board, Square square) {
    const Pair mover = twice(board.mover);
    const Pair opponent = twice(board.opponent);
    const Pair falling = rising_flips(turned_by_half(mover), turned_by_half(opponent),
                                      kRays[kSquareCount - 1 - square.index()]);
    return union_of(rising_flips(mover, opponent, kRays[square.index()]) | turned_by_half(falling));
}

OUTFLANK_INLINE Bitboard bracketed_from(Board board, Bitboard sources) {
    const Pair from = twice(sources);
    const Pair mover = twice(board.mover);
    const Pair opponent = twice(board.opponent);
    return union_of(between(from, mover, opponent & kStraightAxes.interiors, kStraightAxes.steps) |
                    between(from, mover, opponent & kDiagonalAxes.interiors, kDiagonalAxes.steps));
}

OUTFLANK_TARGET_END
