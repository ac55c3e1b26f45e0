// The flips of several legal moves on one board.
#pragma once

#include <array>

#include "engine/kernels/moves.hpp"

OUTFLANK_TARGET_BEGIN

/// Only the moves' squares are filled in.
using FlipsBySquare = std::array<Bitboard, kSquareCount>;

/// The chains advance in step, so that no wave waits for the one before it, or for a branch.
[[gnu::noinline]] inline void flip_chains(Board board, Bitboard moves, FlipsBySquare& all) {
    struct Chain {
        Bitboard wave;
        Square square;
    };
    std::array<Chain, kSquareCount> chains;
    int count = 0;
    for (const Square square : moves) {
        all[square.index()] = line_flips(board, square);
        chains[count++] = {all[square.index()], square};
    }
    while (count > 0) {
        int going_on = 0;
        for (int i = 0; i < count; ++i) {
            const Square square = chains[i].square;
            Bitboard& flipped = all[square.index()];
            const Bitboard wave = next_wave(board, square, flipped, chains[i].wave);
            flipped |= wave;
            chains[going_on] = {wave, square};
            going_on += wave.any() ? 1 : 0;
        }
        count = going_on;
    }
}

/// Also calls `visit(square, flipped)` for each move, which saves the caller a loop.
template <FlipRule Rule, typename Visit>
OUTFLANK_INLINE FlipsBySquare flips_of_each(Board board, Bitboard moves, Visit visit) {
    FlipsBySquare all;
    if constexpr (Rule == FlipRule::Chain) flip_chains(board, moves, all);
    for (const Square square : moves) {
        if constexpr (Rule == FlipRule::Lines) all[square.index()] = line_flips(board, square);
        visit(square, all[square.index()]);
    }
    return all;
}

OUTFLANK_TARGET_END
