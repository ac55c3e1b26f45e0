// Batches of one move. batch.hpp says what each name means.
#pragma once

#include "engine/kernels/moves.hpp"
#include "engine/kernels/ranking.hpp"

OUTFLANK_TARGET_BEGIN

using Batch = Bitboard;
inline constexpr int kBatchWidth = 1;

OUTFLANK_INLINE Batch singles_of(Bitboard squares) {
    return squares ^ squares.without_first();
}

template <FlipRule Rule>
OUTFLANK_INLINE Batch flips(Board board, Batch square) {
    return flips<Rule>(board, square.first());
}

OUTFLANK_INLINE Batch legal_moves(Batch mover, Batch opponent) {
    return legal_moves(Board{mover, opponent});
}

OUTFLANK_INLINE int count_times(Batch squares, int weight) {
    return squares.count() * weight;
}

OUTFLANK_INLINE int any_times(Batch squares, int weight) {
    return static_cast<int>(squares.any()) * weight;
}

OUTFLANK_INLINE void store(Batch squares, Bitboard* out) {
    *out = squares;
}

using Ranking = SingleRanking;

OUTFLANK_TARGET_END
