// Vectors of 16-bit words on the CPU path being compiled: all the arithmetic that evaluation needs.
#pragma once

#include <cstdint>
#include <cstring>

#include "engine/kernels/target.hpp"

#ifdef __SSE2__
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

OUTFLANK_TARGET_BEGIN

/// Unsigned, because sums may wrap on the way.
using WordVector = std::uint16_t __attribute__((vector_size(OUTFLANK_VECTOR_BYTES)));
using SignedWordVector = std::int16_t __attribute__((vector_size(OUTFLANK_VECTOR_BYTES)));
using SumVector = std::uint32_t __attribute__((vector_size(OUTFLANK_VECTOR_BYTES)));
using SignedSumVector = std::int32_t __attribute__((vector_size(OUTFLANK_VECTOR_BYTES)));

/// The narrowest vectors, which every path has.
using EightWords = std::uint16_t __attribute__((vector_size(16)));
using FourSums = std::uint32_t __attribute__((vector_size(16)));

inline constexpr int kWordsPerVector = sizeof(WordVector) / sizeof(std::uint16_t);
inline constexpr int kSumsPerVector = kWordsPerVector / 2;

OUTFLANK_INLINE WordVector load_words(const void* source) {
    WordVector words;
    std::memcpy(&words, source, sizeof words);
    return words;
}

OUTFLANK_INLINE SumVector load_sums(const void* source) {
    return reinterpret_cast<SumVector>(load_words(source));
}

/// Two words, over and over.
OUTFLANK_INLINE WordVector repeated_pair(const std::uint16_t* words) {
    std::uint32_t pair = 0;
    std::memcpy(&pair, words, sizeof pair);
    return reinterpret_cast<WordVector>(SumVector{} + pair);
}

/// Keeps the compiler from regrouping a long sum, which would spill all its terms to memory.
OUTFLANK_INLINE void keep_in_register([[maybe_unused]] WordVector& words) {
#ifdef __SSE2__
    asm("" : "+x"(words));
#elif defined(__aarch64__)
    asm("" : "+w"(words));
#endif
}

/// Between 0 and `ceiling`, with the words taken as signed.
OUTFLANK_INLINE WordVector clipped(WordVector words, std::int16_t ceiling) {
    const SignedWordVector low{};
    const SignedWordVector high = low + ceiling;
    auto values = reinterpret_cast<SignedWordVector>(words);
    values = values > low ? values : low;
    return reinterpret_cast<WordVector>(values < high ? values : high);
}

/// Shifted right with their signs, and then between 0 and `ceiling`.
OUTFLANK_INLINE SumVector scaled_and_clipped(SumVector sums, int shift, std::int32_t ceiling) {
    const SignedSumVector low{};
    const SignedSumVector high = low + ceiling;
    SignedSumVector values = reinterpret_cast<SignedSumVector>(sums) >> shift;
    values = values > low ? values : low;
    return reinterpret_cast<SumVector>(values < high ? values : high);
}

/// The signed products, with each two neighbours added up.
OUTFLANK_INLINE FourSums paired_products(EightWords a, EightWords b) {
#if defined(__SSE2__)
    return reinterpret_cast<FourSums>(
        _mm_madd_epi16(reinterpret_cast<__m128i>(a), reinterpret_cast<__m128i>(b)));
#elif defined(__aarch64__)
    const auto x = reinterpret_cast<int16x8_t>(a);
    const auto y = reinterpret_cast<int16x8_t>(b);
    return reinterpret_cast<FourSums>(
        vpaddq_s32(vmull_s16(vget_low_s16(x), vget_low_s16(y)), vmull_high_s16(x, y)));
#elif defined(__wasm_simd128__)
    return reinterpret_cast<FourSums>(
        wasm_i32x4_dot_i16x8(reinterpret_cast<v128_t>(a), reinterpret_cast<v128_t>(b)));
#else
    FourSums sums{};
    for (int i = 0; i < 8; ++i) {
        sums[i / 2] += static_cast<std::int16_t>(a[i]) * static_cast<std::int16_t>(b[i]);
    }
    return sums;
#endif
}

#ifdef OUTFLANK_FEATURES
OUTFLANK_INLINE SumVector paired_products(WordVector a, WordVector b) {
    return reinterpret_cast<SumVector>(
        _mm256_madd_epi16(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
}
#endif

OUTFLANK_INLINE std::int32_t total_of(SumVector sums) {
#ifdef OUTFLANK_FEATURES
    auto four = __builtin_shufflevector(sums, sums, 0, 1, 2, 3) +
                __builtin_shufflevector(sums, sums, 4, 5, 6, 7);
#else
    SumVector four = sums;
#endif
    four += __builtin_shufflevector(four, four, 2, 3, 0, 1);
    return static_cast<std::int32_t>(four[0] + four[1]);
}

OUTFLANK_TARGET_END
