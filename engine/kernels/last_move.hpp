// The final margin of a board with one empty square, found without making the move.
#pragma once

#include <array>
#include <cstdint>

#include "engine/kernels/full_lines.hpp"
#include "engine/kernels/moves.hpp"

OUTFLANK_TARGET_BEGIN

/// Where `kLastFlips` has the line with these discs of the mover's. PEXT is left to AVX-512,
/// because some processors with AVX2 take hundreds of cycles over it.
OUTFLANK_INLINE std::uint64_t entry_for(Bitboard mover, const FullLine& line) {
#ifdef OUTFLANK_TARGET_AVX512
    return line.first_entry + _pext_u64(mover.bits(), line.squares.bits());
#else
    return line.first_gathered_entry +
           (((mover & line.squares).bits() * line.gatherer) >> line.shift);
#endif
}

/// What each side would flip on the only empty square.
template <FlipRule Rule>
OUTFLANK_INLINE LastFlips last_flips(Board board, Square square) {
    if constexpr (Rule == FlipRule::Chain) {
        const int gained = flips<Rule>(board, square).count();
        return LastFlips::of(gained,
                             gained > 0 ? 0 : flips<Rule>(board.after_pass(), square).count());
    } else {
        LastFlips sum{};
#pragma GCC unroll 4
        for (const FullLine& line : kFullLines[square.index()]) {
            sum += kLastFlips[entry_for(board.mover, line)];
        }
        return sum;
    }
}

/// The mover's final margin, when `square` is the only empty one. Who gets the move is a coin toss
/// for the processor, so nothing here branches.
template <FlipRule Rule>
OUTFLANK_INLINE Discs last_move_margin(Board board, Square square) {
    const LastFlips flipped = last_flips<Rule>(board, square);
    const int discs = board.mover.count();
    const int can_move = flipped.by_mover() > 0 ? 1 : 0;
    const int lost = flipped.by_opponent() * (1 - can_move);
    const int wins_unplayed_square = (lost == 0 ? 1 : 0) & (discs / (kSquareCount / 2));
    const int change = flipped.by_mover() - lost + (can_move | wins_unplayed_square);
    return Discs{2 * (discs + change) - kSquareCount};
}

OUTFLANK_TARGET_END
