// What batch_wide.hpp needs of AVX-512.
#pragma once

#include <array>
#include <cstdint>

#include <immintrin.h>

#include "engine/kernels/geometry.hpp"
#include "engine/kernels/target.hpp"

OUTFLANK_TARGET_BEGIN

inline constexpr int kBatchWidth = 8;
using Batch = std::uint64_t __attribute__((vector_size(64)));
using Counts = std::int64_t __attribute__((vector_size(64)));
using BatchByAxis = std::array<Batch, kAxisCount>;

/// Without a mask, some intrinsics draw a false warning from GCC 12.
inline constexpr __mmask8 kAllPlaces = 0xff;

OUTFLANK_INLINE __m512i raw(Batch batch) {
    return reinterpret_cast<__m512i>(batch);
}

OUTFLANK_INLINE Batch batch_of(__m512i vector) {
    return reinterpret_cast<Batch>(vector);
}

OUTFLANK_INLINE bool is_any(Batch squares) {
    return _mm512_test_epi64_mask(raw(squares), raw(squares)) != 0;
}

OUTFLANK_INLINE Counts count(Batch squares) {
    constexpr std::uint64_t kLowNibbles = 0x0f0f0f0f0f0f0f0f;
    const __m512i bits_in_nibble =
        _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    const Batch by_byte =
        batch_of(_mm512_shuffle_epi8(bits_in_nibble, raw(squares & kLowNibbles))) +
        batch_of(_mm512_shuffle_epi8(bits_in_nibble, raw(squares >> 4 & kLowNibbles)));
    return reinterpret_cast<Counts>(_mm512_sad_epu8(raw(by_byte), _mm512_setzero_si512()));
}

/// By axis: the lines, under the numbers that `lines_through` gives them.
alignas(64) inline constexpr auto kNumberedLines = [] {
    constexpr int kNumbers = 2 * kBatchWidth;
    std::array<std::array<Bitboard, kNumbers>, kAxisCount> lines{};
    for (const Square square : kAllSquares) {
        const int row = kBoardSide - 1 - square.row();
        const int column = kBoardSide - 1 - square.column();
        const std::array numbers{row, column, (row - column + kNumbers) % kNumbers, row + column};
        for (int axis = 0; axis < kAxisCount; ++axis) {
            lines[axis][numbers[axis]] |= Bitboard::of(square);
        }
    }
    return lines;
}();

OUTFLANK_INLINE __m512i numbered_lines(int axis, int first) {
    return _mm512_load_si512(&kNumberedLines[axis][first]);
}

OUTFLANK_INLINE BatchByAxis lines_through(Batch square) {
    const Batch from_top = batch_of(_mm512_lzcnt_epi64(raw(square)));
    const Batch row = from_top >> 3;
    const Batch column = from_top & 7;
    return {batch_of(_mm512_maskz_permutexvar_epi64(kAllPlaces, raw(row), numbered_lines(0, 0))),
            batch_of(_mm512_maskz_permutexvar_epi64(kAllPlaces, raw(column), numbered_lines(1, 0))),
            batch_of(_mm512_permutex2var_epi64(numbered_lines(2, 0), raw(row - column),
                                               numbered_lines(2, kBatchWidth))),
            batch_of(_mm512_permutex2var_epi64(numbered_lines(3, 0), raw(row + column),
                                               numbered_lines(3, kBatchWidth)))};
}

/// The runs of each axis's `discs` that lie next to the square, on the side of the low squares.
OUTFLANK_INLINE Batch falling_runs(Batch square, const BatchByAxis& lines,
                                   const BatchByAxis& discs) {
    const Batch below = square != 0 ? square - 1 : Batch{};
    Batch runs{};
#pragma GCC unroll 4
    for (int axis = 0; axis < kAxisCount; ++axis) {
        const __m512i to_stop = _mm512_lzcnt_epi64(raw(lines[axis] & below & ~discs[axis]));
        runs |=
            lines[axis] & ~batch_of(_mm512_maskz_srlv_epi64(kAllPlaces, raw(~Batch{}), to_stop));
    }
    return runs & below;
}

OUTFLANK_TARGET_END
