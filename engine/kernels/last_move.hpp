// The final margin of a board with one empty square, found without making the move.
#pragma once

#include <array>
#include <cstdint>

#include "engine/kernels/moves.hpp"

OUTFLANK_TARGET_BEGIN

/// The discs flipped in a full line of eight, by the place of the move and the player's discs.
inline constexpr auto kFlipsInFullLine = [] {
    std::array<std::array<std::uint8_t, 256>, kBoardSide> counts{};
    for (int place = 0; place < kBoardSide; ++place) {
        for (unsigned own = 0; own < 256; ++own) {
            const unsigned above = own >> (place + 1);
            const unsigned below = own & ((1U << place) - 1);
            const int rising = above == 0 ? 0 : std::countr_zero(above);
            const int falling = below == 0 ? 0 : place - static_cast<int>(std::bit_width(below));
            counts[place][own] = static_cast<std::uint8_t>(rising + falling);
        }
    }
    return counts;
}();

/// How many discs the owner of `own` flips on the only empty square.
template <FlipRule Rule>
inline int last_flip_count(Bitboard own, Square square) {
    if constexpr (Rule == FlipRule::Chain) {
        return flips<Rule>({own, ~(own | Bitboard::of(square))}, square).count();
    } else {
        // Multiplying stacks a line's discs into the top byte: by column, or for a column by row.
        const Rays& rays = kRays[square.index()];
        const auto diagonal = [&](int axis) {
            return ((own & (rays.rising[axis] | rays.falling[axis])).bits() * kColumnA.bits()) >>
                   56;
        };
        const std::uint64_t row = ((own >> (square.row() * kBoardSide)) & kRow1).bits();
        const std::uint64_t column =
            (((own >> square.column()) & kColumnA).bits() * 0x0102040810204080) >> 56;
        const auto& by_column = kFlipsInFullLine[square.column()];
        return by_column[row] + by_column[diagonal(2)] + by_column[diagonal(3)] +
               kFlipsInFullLine[square.row()][column];
    }
}

/// The mover's final margin, when `square` is the only empty one.
template <FlipRule Rule>
inline Discs last_move_margin(Board board, Square square) {
    const int if_filled_by_mover = 2 * board.mover.count() + 2 - kSquareCount;
    const int gained = last_flip_count<Rule>(board.mover, square);
    if (gained > 0) return Discs{if_filled_by_mover + 2 * gained};
    const int lost = last_flip_count<Rule>(board.opponent, square);
    const bool mover_gets_square = lost == 0 && if_filled_by_mover > 0;
    return Discs{if_filled_by_mover - 2 * lost - (mover_gets_square ? 0 : 2)};
}

OUTFLANK_TARGET_END
