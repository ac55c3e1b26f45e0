// Discs that no sequence of moves can flip.
#pragma once

#include <cstdint>
#include <cstring>

#include "engine/board.hpp"
#include "engine/kernels/axis_lanes.hpp"
#include "engine/kernels/edge_stability.hpp"
#include "engine/kernels/geometry.hpp"
#include "engine/kernels/runs.hpp"
#include "engine/kernels/target.hpp"
#include "engine/rules.hpp"

OUTFLANK_TARGET_BEGIN

/// For a board whose number of empties the compiler does not know.
inline constexpr int kAnyEmpties = 0;

/// Adds at least those squares of each axis's interior that have an empty square on their line.
template <int Empties>
OUTFLANK_INLINE void add_open_lines(Bitboard empty, Lanes& open) {
    if constexpr (Empties == kAnyEmpties) {
        Lanes lines = Lanes{} + empty.bits();
        extend_to_lines(lines, kAxisInteriors, kAxisSteps);
        open |= lines;
    } else {
#pragma GCC unroll 8
        for (int left = Empties; left > 0; --left, empty = empty.without_first()) {
            const Rays& rays = kRays[empty.first().index()];
            Lanes rising;
            Lanes falling;
            std::memcpy(&rising, &rays.rising, sizeof rising);
            std::memcpy(&falling, &rays.falling, sizeof falling);
            open |= rising | falling;
        }
    }
}

/// Of both sides. The corners are among them.
OUTFLANK_INLINE Bitboard stable_edge_discs(Board board) {
    constexpr int kLastRowShift = kSquareCount - kBoardSide;
    constexpr std::uint64_t kColumnToLastRow = 0x0102040810204080;
    constexpr std::uint64_t kRowToColumn = 0x0002040810204081;
    const auto along = [board](const auto& edge_of) {
        return EdgeStability::table.of(edge_of(board.mover), edge_of(board.opponent));
    };
    const auto in_row = [&](int shift) {
        return along([shift](Bitboard discs) { return discs.bits() >> shift & 255; }) << shift;
    };
    const auto in_column = [&](int shift) {
        const std::uint64_t stable = along([shift](Bitboard discs) {
            return (discs >> shift & kColumnA).bits() * kColumnToLastRow >> kLastRowShift;
        });
        // The corners would carry into other rows.
        return ((stable & 0b0111'1110) * kRowToColumn & kColumnA.bits()) << shift;
    };
    return Bitboard{in_row(0) | in_row(kLastRowShift) | in_column(0) | in_column(kBoardSide - 1)};
}

/// Some of the opponent's discs that stay the opponent's to the end.
///
/// A disc is safe along an axis if it ends the line, has a stable neighbour of its colour there,
/// or lies on a full line. Under the chain rule a disc flipped from across a full line goes on to
/// flip along it, so only the edges count as full: nothing crosses them.
template <FlipRule Rule, int Empties = kAnyEmpties>
[[gnu::noinline]] Bitboard stable_opponent_discs(Board board) {
    Lanes open = Lanes{} + (Rule == FlipRule::Chain ? ~kEdges : kNoSquares).bits();
    add_open_lines<Empties>(board.empty_squares(), open);
    const Lanes safe = ~(open & kAxisInteriors);
    // With few empties, the edges' table seldom knows more than the rule.
    Bitboard stable =
        Empties == kAnyEmpties ? stable_edge_discs(board) & board.opponent : kNoSquares;
    // A shift that wraps around the board lands on a line's end, which is safe already.
    for (;;) {
        const Lanes known = Lanes{} + stable.bits();
        Lanes held = safe | (known << kAxisSteps) | (known >> kAxisSteps);
        held &= __builtin_shufflevector(held, held, 2, 3, 0, 1);
        const Bitboard grown = stable | (board.opponent & Bitboard{held[0] & held[1]});
        if (grown == stable) return stable;
        stable = grown;
    }
}

OUTFLANK_TARGET_END
