// Move kernels in plain 64-bit arithmetic. moves.hpp says what each function means.
#pragma once

#include <bit>
#include <cstdint>

#include "engine/board.hpp"
#include "engine/kernels/geometry.hpp"
#include "engine/kernels/runs.hpp"

OUTFLANK_TARGET_BEGIN

inline Bitboard legal_moves(Board board) {
    Bitboard ends = kNoSquares;
#pragma GCC unroll 4
    for (const Axis axis : kAxes) {
        ends |= past_runs(board.mover, board.opponent & axis.interior, axis.shift());
    }
    return ends & board.empty_squares();
}

inline Bitboard line_flips(Board board, Square square) {
    const Rays& rays = kRays[square.index()];
    const std::uint64_t mover = board.mover.bits();
    const std::uint64_t opponent = board.opponent.bits();
    std::uint64_t flipped = 0;
    for (const Bitboard ray : rays.rising) {
        const std::uint64_t stops = ray.bits() & ~opponent;
        const std::uint64_t bracket = stops & -stops & mover;
        flipped |= (bracket - static_cast<std::uint64_t>(bracket != 0)) & ray.bits();
    }
    for (const Bitboard ray : rays.falling) {
        const std::uint64_t stops = ray.bits() & ~opponent;
        const std::uint64_t bracket = std::bit_floor(stops | 1) & stops & mover;
        flipped |= -bracket & ray.bits();
    }
    return Bitboard{flipped & opponent};
}

inline Bitboard bracketed_from(Board board, Bitboard sources) {
    Bitboard flipped = kNoSquares;
#pragma GCC unroll 4
    for (const Axis axis : kAxes) {
        flipped |= between(sources, board.mover, board.opponent & axis.interior, axis.shift());
    }
    return flipped;
}

OUTFLANK_TARGET_END
