// Flips on AVX-512, with an axis in each lane. moves.hpp says what the function means.
#pragma once

#include "engine/board.hpp"
#include "engine/kernels/lanes.hpp"

OUTFLANK_TARGET_BEGIN

OUTFLANK_INLINE Bitboard line_flips(Board board, Square square) {
    const Lanes mover = broadcast(board.mover);
    const Lanes opponent = broadcast(board.opponent);

    const Lanes down = load(kRays[square.index()].falling);
    const __m256i distance = _mm256_lzcnt_epi64(raw(down & ~opponent));
    const Lanes nearest = lanes_of(_mm256_srlv_epi64(_mm256_set1_epi64x(INT64_MIN), distance));
    const Lanes falling = -(nearest & mover) & down & opponent;

    const Lanes up = load(kRays[square.index()].rising);
    const Lanes stops = up & ~opponent;
    const Lanes reach = (stops ^ (stops - 1)) & up;
    const __mmask8 closed = _mm256_test_epi64_mask(raw(reach), raw(mover));
    constexpr int kFirstOrBothOthers = 0xf8;
    return union_of(lanes_of(_mm256_mask_ternarylogic_epi64(raw(falling), closed, raw(reach),
                                                            raw(opponent), kFirstOrBothOthers)));
}

OUTFLANK_TARGET_END
