// Flips on AVX2, with an axis in each lane. moves.hpp says what the function means.
#pragma once

#include "engine/board.hpp"
#include "engine/kernels/lanes.hpp"

OUTFLANK_TARGET_BEGIN

OUTFLANK_INLINE Bitboard line_flips(Board board, Square square) {
    const Lanes mover = broadcast(board.mover);
    const Lanes opponent = broadcast(board.opponent);

    const Lanes up = load(kRays[square.index()].rising);
    const Lanes up_stops = up & ~opponent;
    const Lanes reach = (up_stops ^ (up_stops - 1)) & up;
    const Lanes crossed = reach & ~mover;
    const Lanes rising = crossed & ~reinterpret_cast<Lanes>(crossed == reach);

    // With no leading-zero count, the nearest stop is smeared over all that lies beyond it. It is
    // the mover's if the mover's stops outweigh the empty ones; no falling ray has the sign bit.
    const Lanes down = load(kRays[square.index()].falling);
    const Lanes down_stops = down & ~opponent;
    Lanes beyond = down_stops | (down_stops >> kAxisSteps);
    beyond |= beyond >> (2 * kAxisSteps);
    beyond |= beyond >> (4 * kAxisSteps);
    const auto own_stops = reinterpret_cast<SignedLanes>(down & mover);
    const auto empty_stops = reinterpret_cast<SignedLanes>(down_stops & ~mover);
    const Lanes falling = down & ~beyond & reinterpret_cast<Lanes>(own_stops > empty_stops);

    return union_of(rising | falling);
}

OUTFLANK_TARGET_END
