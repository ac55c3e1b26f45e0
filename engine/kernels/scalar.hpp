// Move kernels in plain 64-bit arithmetic. moves.hpp says what each function means.
#pragma once

#include <bit>
#include <cstdint>

#include "engine/board.hpp"
#include "engine/kernels/geometry.hpp"

namespace outflank::scalar {

/// Opposing discs in unbroken runs that start beside a source, along one axis.
struct Runs {
    Bitboard rising;
    Bitboard falling;
};

/// Two single steps and two double steps cover the longest run, of six.
inline Runs runs_from(Bitboard sources, Bitboard opponent, Axis axis) {
    const int step = axis.shift();
    const Bitboard path = opponent & axis.interior;
    const Bitboard rising_pairs = path & (path << step);
    const Bitboard falling_pairs = rising_pairs >> step;
    Runs runs{path & (sources << step), path & (sources >> step)};
    runs.rising |= path & (runs.rising << step);
    runs.falling |= path & (runs.falling >> step);
    for (int i = 0; i < 2; ++i) {
        runs.rising |= rising_pairs & (runs.rising << (2 * step));
        runs.falling |= falling_pairs & (runs.falling >> (2 * step));
    }
    return runs;
}

inline Bitboard legal_moves(Board board) {
    Bitboard ends = kNoSquares;
#pragma GCC unroll 4
    for (const Axis axis : kAxes) {
        const Runs runs = runs_from(board.mover, board.opponent, axis);
        ends |= (runs.rising << axis.shift()) | (runs.falling >> axis.shift());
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
        const Runs outward = runs_from(sources, board.opponent, axis);
        const Runs inward = runs_from(board.mover, board.opponent, axis);
        flipped |= (outward.rising & inward.falling) | (outward.falling & inward.rising);
    }
    return flipped;
}

}  // namespace outflank::scalar
