// Discs that no sequence of moves can flip.
#pragma once

#include <array>

#include "engine/kernels/geometry.hpp"
#include "engine/kernels/target.hpp"
#include "engine/rules.hpp"

OUTFLANK_TARGET_BEGIN

/// The squares whose line along the axis has no empty square.
OUTFLANK_INLINE Bitboard on_full_lines(Bitboard empty, Axis axis) {
    // The squares from which a step, doubled each round, stays on the board.
    const Bitboard last_column = axis.column_step > 0 ? kColumnH : kColumnA;
    Bitboard can_rise = axis.column_step == 0 ? kAllSquares : ~last_column;
    Bitboard open = empty;
#pragma GCC unroll 3
    for (int step = axis.shift(), round = 0; round < 3; ++round, step *= 2) {
        open |= ((open & can_rise) << step) | ((open >> step) & can_rise);
        can_rise &= can_rise >> step;
    }
    return ~open;
}

/// Some of the opponent's discs that stay the opponent's to the end.
///
/// A disc is safe along an axis if it ends the line, has a stable neighbour of its colour there,
/// or lies on a full line. Under the chain rule a disc flipped from across a full line goes on to
/// flip along it, so only the edges count as full: nothing crosses them.
template <FlipRule Rule>
[[gnu::noinline]] Bitboard stable_opponent_discs(Board board) {
    std::array<Bitboard, kAxisCount> safe;
#pragma GCC unroll 4
    for (int i = 0; i < kAxisCount; ++i) {
        const Bitboard full = on_full_lines(board.empty_squares(), kAxes[i]);
        safe[i] = ~kAxes[i].interior | (Rule == FlipRule::Chain ? full & kEdges : full);
    }
    // A shift that wraps around the board lands on a line's end, which is safe already.
    for (Bitboard stable = kNoSquares;;) {
        Bitboard grown = board.opponent;
#pragma GCC unroll 4
        for (int i = 0; i < kAxisCount; ++i) {
            grown &= safe[i] | (stable << kAxes[i].shift()) | (stable >> kAxes[i].shift());
        }
        if (grown == stable) return stable;
        stable = grown;
    }
}

OUTFLANK_TARGET_END
