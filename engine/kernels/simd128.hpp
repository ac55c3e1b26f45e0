// Move kernels on WebAssembly's vectors. moves.hpp says what each function means.
//
// Both lanes can only shift by the same count, so the second holds the board upside down, where
// what falls to a lower row rises. The rows themselves are left to the scalar unit.
#pragma once

#include <array>
#include <cstdint>

#include <wasm_simd128.h>

#include "engine/board.hpp"
#include "engine/kernels/geometry.hpp"
#include "engine/kernels/runs.hpp"

OUTFLANK_TARGET_BEGIN

using Pair = std::uint64_t __attribute__((vector_size(16)));

OUTFLANK_INLINE Pair both_ways_up(Bitboard squares) {
    const v128_t twice = wasm_u64x2_splat(squares.bits());
    return reinterpret_cast<Pair>(
        wasm_i8x16_shuffle(twice, twice, 0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0));
}

OUTFLANK_INLINE Pair other_way_up(Pair pair) {
    const auto bytes = reinterpret_cast<v128_t>(pair);
    return reinterpret_cast<Pair>(
        wasm_i8x16_shuffle(bytes, bytes, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
}

OUTFLANK_INLINE Bitboard union_of(Pair pair) {
    return Bitboard{(pair | other_way_up(pair))[0]};
}

OUTFLANK_INLINE Bitboard legal_moves(Board board) {
    const Bitboard inner = board.opponent & ~kSideColumns;
    const Pair mover = both_ways_up(board.mover);
    const Pair slanting = both_ways_up(inner);
    const auto past_rising = [mover](Pair path, int step) {
        return spread(mover, path, step).rising << step;
    };
    const Pair ends = past_rising(both_ways_up(board.opponent), kBoardSide) |
                      past_rising(slanting, kBoardSide - 1) | past_rising(slanting, kBoardSide + 1);
    // A carry runs along a row to the end of the run.
    const Bitboard rightward{inner.bits() + (inner & (board.mover << 1)).bits()};
    const Bitboard leftward = spread(board.mover, inner, 1).falling >> 1;
    return (union_of(ends) | rightward | leftward) & board.empty_squares();
}

/// The rays that leave a square's row, as the two lanes see them.
struct alignas(64) SteepRays : std::array<Pair, kAxisCount - 1> {};

inline constexpr std::array<SteepRays, kSquareCount> kSteepRays = [] {
    std::array<SteepRays, kSquareCount> all{};
    for (const Square square : kAllSquares) {
        const Rays& rays = kRays[square.index()];
        for (int axis = 1; axis < kAxisCount; ++axis) {
            all[square.index()][axis - 1] =
                Pair{rays.rising[axis].bits(), __builtin_bswap64(rays.falling[axis].bits())};
        }
    }
    return all;
}();

/// What a move in one column does to its row.
struct RowFlips {
    /// By the opponent's discs: the first squares on either side that hold none.
    std::array<std::uint8_t, 256> stops;
    /// By those of the stops that are the mover's: all up to them.
    std::array<std::uint8_t, 256> spans;
};

inline constexpr std::array<RowFlips, kBoardSide> kRowFlips = [] {
    std::array<RowFlips, kBoardSide> all{};
    for (int column = 0; column < kBoardSide; ++column) {
        for (int discs = 0; discs < 256; ++discs) {
            for (const int step : {-1, 1}) {
                int crossed = 0;
                int passed = 0;
                bool is_stopped = false;
                for (int at = column + step; at >= 0 && at < kBoardSide; at += step) {
                    const bool is_set = (discs >> at & 1) != 0;
                    if (!is_set && !is_stopped) all[column].stops[discs] |= 1 << at;
                    is_stopped |= !is_set;
                    if (is_set) crossed = passed;
                    passed |= 1 << at;
                }
                all[column].spans[discs] |= crossed;
            }
        }
    }
    return all;
}();

OUTFLANK_INLINE Bitboard row_flips(Board board, Square square) {
    const unsigned index = square.index();
    const RowFlips& table = kRowFlips[index % kBoardSide];
    const unsigned shift = index - index % kBoardSide;
    const std::uint8_t stops =
        table.stops[static_cast<std::uint8_t>(board.opponent.bits() >> shift)];
    return Bitboard{std::uint64_t{table.spans[stops & board.mover.bits() >> shift]} << shift};
}

OUTFLANK_INLINE Bitboard line_flips(Board board, Square square) {
    const Pair mover = both_ways_up(board.mover);
    const Pair opponent = both_ways_up(board.opponent);
    Pair flipped{};
#pragma GCC unroll 3
    for (const Pair ray : kSteepRays[square.index()]) {
        // All below the nearest stop, and the further stops.
        const Pair around = (ray & ~opponent) - 1;
        const Pair bracket = ray & mover & ~around;
        flipped |= ray & around & ~reinterpret_cast<Pair>(bracket == 0);
    }
    return (union_of(flipped) & board.opponent) | row_flips(board, square);
}

OUTFLANK_INLINE Bitboard bracketed_from(Board board, Bitboard sources) {
    const Bitboard inner = board.opponent & ~kSideColumns;
    const Pair from = both_ways_up(sources);
    const Pair mover = both_ways_up(board.mover);
    const Pair slanting = both_ways_up(inner);
    const auto rising_to_mover = [from, mover](Pair path, int step) {
        return spread(from, path, step).rising & spread(mover, path, step).falling;
    };
    return union_of(rising_to_mover(both_ways_up(board.opponent), kBoardSide) |
                    rising_to_mover(slanting, kBoardSide - 1) |
                    rising_to_mover(slanting, kBoardSide + 1)) |
           between(sources, board.mover, inner, 1);
}

OUTFLANK_TARGET_END
