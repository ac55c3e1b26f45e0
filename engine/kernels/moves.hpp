// Legal moves and flips on the CPU path being compiled. Each path provides:
//
//   legal_moves(board)              the empty squares that bracket a line for the mover
//   line_flips(board, square)       the lines that a disc on the empty square would bracket
//   bracketed_from(board, sources)  the lines between any of the sources and the mover's discs
#pragma once

#include "engine/kernels/target.hpp"
#include "engine/rules.hpp"

#if defined(OUTFLANK_TARGET_AVX512)
#include "engine/kernels/avx512.hpp"
#elif defined(OUTFLANK_TARGET_AVX2)
#include "engine/kernels/avx2.hpp"
#elif defined(OUTFLANK_TARGET_NEON)
#include "engine/kernels/neon.hpp"
#elif defined(OUTFLANK_TARGET_SIMD128)
#include "engine/kernels/simd128.hpp"
#else
#include "engine/kernels/scalar.hpp"
#endif

OUTFLANK_TARGET_BEGIN

/// What the discs of a chain's last `wave` flip in their turn. Flipping only adds to the mover's
/// discs, so a whole wave can go at once.
OUTFLANK_INLINE Bitboard next_wave(Board board, Square square, Bitboard flipped, Bitboard wave) {
    return bracketed_from(board.after(square, flipped).after_pass(), wave);
}

/// The `lines` that a move flips, and all that they set off.
[[gnu::noinline]] inline Bitboard with_chain(Board board, Square square, Bitboard lines) {
    Bitboard flipped = lines;
    for (Bitboard wave = lines; wave.any(); flipped |= wave) {
        wave = next_wave(board, square, flipped, wave);
    }
    return flipped;
}

/// All that a move on an empty square turns over; nothing if the move is not legal.
template <FlipRule Rule>
OUTFLANK_INLINE Bitboard flips(Board board, Square square) {
    const Bitboard lines = line_flips(board, square);
    return Rule == FlipRule::Chain && lines.any() ? with_chain(board, square, lines) : lines;
}

template <FlipRule Rule>
OUTFLANK_INLINE Board play(Board board, Square square) {
    return board.after(square, flips<Rule>(board, square));
}

OUTFLANK_TARGET_END
