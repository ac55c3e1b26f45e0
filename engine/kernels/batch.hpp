// Bitboards of several positions side by side, as many as the CPU path does well, so that code over
// them is written once. Each path provides, place by place:
//
//   Batch, Counts                        kBatchWidth bitboards or numbers; `?:` chooses among them
//   count(batch)
//   lines_through(square)                by axis; for no square, any lines or none
//   BatchMoves{mover, opponent}          legal(), and the line flips(square) of a move or of none
//
// `is_any(batch)` is about all places, and `at(batch, place)` and `add(counts, place, n)` about
// one.
#pragma once

#include <cstring>

#include "engine/kernels/target.hpp"

#ifdef OUTFLANK_FEATURES
#include "engine/kernels/batch_wide.hpp"
#else
#include "engine/kernels/batch_single.hpp"
#endif

OUTFLANK_TARGET_BEGIN

OUTFLANK_INLINE Batch load_batch(const Bitboard& first) {
    Batch batch;
    std::memcpy(&batch, &first, sizeof batch);
    return batch;
}

OUTFLANK_INLINE void store(Batch batch, Bitboard& first) {
    std::memcpy(static_cast<void*>(&first), &batch, sizeof batch);
}

OUTFLANK_INLINE Batch first_of(Batch squares) {
    return squares & -squares;
}

OUTFLANK_TARGET_END
