// What batch_wide.hpp needs of AVX2.
#pragma once

#include <array>
#include <cstdint>

#include <immintrin.h>

#include "engine/kernels/lanes.hpp"
#include "engine/kernels/runs.hpp"

OUTFLANK_TARGET_BEGIN

inline constexpr int kBatchWidth = 4;
using Batch = Lanes;
using Counts = SignedLanes;
using BatchByAxis = std::array<Batch, kAxisCount>;

OUTFLANK_INLINE bool is_any(Batch squares) {
    return _mm256_testz_si256(raw(squares), raw(squares)) == 0;
}

OUTFLANK_INLINE Counts count(Batch squares) {
    constexpr std::uint64_t kLowNibbles = 0x0f0f0f0f0f0f0f0f;
    const __m256i bits_in_nibble =
        _mm256_broadcastsi128_si256(_mm_set_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100));
    const Batch by_byte =
        lanes_of(_mm256_shuffle_epi8(bits_in_nibble, raw(squares & kLowNibbles))) +
        lanes_of(_mm256_shuffle_epi8(bits_in_nibble, raw(squares >> 4 & kLowNibbles)));
    return reinterpret_cast<Counts>(_mm256_sad_epu8(raw(by_byte), _mm256_setzero_si256()));
}

OUTFLANK_INLINE Batch upside_down(Batch squares) {
    const __m128i order = _mm_set_epi32(0x08090a0b, 0x0c0d0e0f, 0x00010203, 0x04050607);
    return lanes_of(_mm256_shuffle_epi8(raw(squares), _mm256_broadcastsi128_si256(order)));
}

/// Nothing is left after a shift by 64 or more, or by a negative number.
OUTFLANK_INLINE Batch raised(Bitboard line, Batch places) {
    return lanes_of(_mm256_sllv_epi64(raw(broadcast(line)), raw(places)));
}

OUTFLANK_INLINE Batch raised_or_lowered(Bitboard line, Batch places) {
    return raised(line, places) | lanes_of(_mm256_srlv_epi64(raw(broadcast(line)), raw(-places)));
}

OUTFLANK_INLINE BatchByAxis lines_through(Batch square) {
    constexpr Bitboard kFromA1{0x8040201008040201};
    constexpr Bitboard kFromH1{0x0102040810204080};
    constexpr std::uint64_t kLastRowStart = kSquareCount - kBoardSide;
    const auto index = reinterpret_cast<Batch>(count(square - 1));
    const Batch row_start = index & kLastRowStart;
    const Batch column = index & 7;
    return {raised(kRow1, row_start), raised(kColumnA, column),
            raised_or_lowered(kFromA1, row_start - (column << 3)),
            raised_or_lowered(kFromH1, row_start + (column << 3) - kLastRowStart)};
}

/// The runs of each axis's `discs` that lie next to the square, on the side of the low squares.
OUTFLANK_INLINE Batch falling_runs(Batch square, const BatchByAxis& lines,
                                   const BatchByAxis& discs) {
    // On the board turned upside down, falling runs rise. Only the row's does not.
    const Batch above = -upside_down(square) ^ upside_down(square);
    Batch runs{};
#pragma GCC unroll 3
    for (int axis = 1; axis < kAxisCount; ++axis) {
        const Batch line = kAxes[axis].column_step == 0 ? lines[axis] : upside_down(lines[axis]);
        runs |= below_first(line & above & ~upside_down(discs[axis])) & line;
    }
    return upside_down(runs & above) | spread(square, discs[0], 1).falling;
}

OUTFLANK_TARGET_END
