// Four bitboards in a 256-bit register, one for each axis: what the AVX2 and AVX-512 kernels share.
#pragma once

#include <array>
#include <cstdint>

#include <immintrin.h>

#include "engine/board.hpp"
#include "engine/kernels/axis_lanes.hpp"
#include "engine/kernels/runs.hpp"

OUTFLANK_TARGET_BEGIN

using SignedLanes = std::int64_t __attribute__((vector_size(32)));

OUTFLANK_INLINE __m256i raw(Lanes lanes) {
    return reinterpret_cast<__m256i>(lanes);
}

OUTFLANK_INLINE Lanes lanes_of(__m256i vector) {
    return reinterpret_cast<Lanes>(vector);
}

OUTFLANK_INLINE Lanes broadcast(Bitboard squares) {
    return Lanes{} + squares.bits();
}

OUTFLANK_INLINE Lanes load(const std::array<Bitboard, kAxisCount>& rays) {
    return lanes_of(_mm256_load_si256(reinterpret_cast<const __m256i*>(rays.data())));
}

OUTFLANK_INLINE Bitboard union_of(Lanes lanes) {
    const __m128i pair =
        _mm_or_si128(_mm256_castsi256_si128(raw(lanes)), _mm256_extracti128_si256(raw(lanes), 1));
    const __m128i all = _mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair));
    return Bitboard{static_cast<std::uint64_t>(_mm_cvtsi128_si64(all))};
}

OUTFLANK_INLINE Bitboard legal_moves(Board board) {
    const Lanes path = broadcast(board.opponent) & kAxisInteriors;
    return union_of(past_runs(broadcast(board.mover), path, kAxisSteps)) & board.empty_squares();
}

OUTFLANK_INLINE Bitboard bracketed_from(Board board, Bitboard sources) {
    const Lanes path = broadcast(board.opponent) & kAxisInteriors;
    return union_of(between(broadcast(sources), broadcast(board.mover), path, kAxisSteps));
}

OUTFLANK_TARGET_END
