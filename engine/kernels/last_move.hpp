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

/// The mover's final margin, when `square` is the only empty one.
template <FlipRule Rule>
OUTFLANK_INLINE Discs last_move_margin(Board board, Square square) {
    if constexpr (Rule == FlipRule::Chain) {
        if (const Bitboard gained = flips<Rule>(board, square); gained.any()) {
            return -board.after(square, gained).final_margin();
        }
        const Bitboard lost = flips<Rule>(board.after_pass(), square);
        return (lost.any() ? board.after_pass().after(square, lost) : board).final_margin();
    } else {
        // Who gets the move is a coin toss for the processor, so nothing here branches.
        LastFlips sum{};
#pragma GCC unroll 4
        for (const FullLine& line : kFullLines[square.index()]) {
            sum += kLastFlips[entry_for(board.mover, line)];
        }
        const auto discs = static_cast<unsigned>(board.mover.count());
        // NOLINTNEXTLINE(bugprone-signed-char-misuse): a gain can be negative
        const int gain = kLastGains[discs / (kSquareCount / 2) % 2][sum.code()];
        return Discs{2 * (static_cast<int>(discs) + gain) - kSquareCount};
    }
}

OUTFLANK_TARGET_END
