// Four bitboards in a 256-bit register, one for each axis: what the AVX2 and AVX-512 kernels share.
#pragma once

#include <array>
#include <cstdint>

#include <immintrin.h>

#include "engine/kernels/geometry.hpp"
#include "engine/kernels/target.hpp"

OUTFLANK_TARGET_BEGIN

/// The compiler's vector type, so that the operators work lane by lane.
using Lanes = std::uint64_t __attribute__((vector_size(32)));
using SignedLanes = std::int64_t __attribute__((vector_size(32)));

inline constexpr Lanes kAxisSteps{kAxes[0].shift(), kAxes[1].shift(), kAxes[2].shift(),
                                  kAxes[3].shift()};
inline constexpr Lanes kAxisInteriors{kAxes[0].interior.bits(), kAxes[1].interior.bits(),
                                      kAxes[2].interior.bits(), kAxes[3].interior.bits()};

inline __m256i raw(Lanes lanes) {
    return reinterpret_cast<__m256i>(lanes);
}

inline Lanes lanes_of(__m256i vector) {
    return reinterpret_cast<Lanes>(vector);
}

inline Lanes broadcast(Bitboard squares) {
    return Lanes{} + squares.bits();
}

inline Lanes load(const std::array<Bitboard, kAxisCount>& rays) {
    return lanes_of(_mm256_load_si256(reinterpret_cast<const __m256i*>(rays.data())));
}

inline Bitboard union_of(Lanes lanes) {
    const __m128i pair =
        _mm_or_si128(_mm256_castsi256_si128(raw(lanes)), _mm256_extracti128_si256(raw(lanes), 1));
    const __m128i all = _mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair));
    return Bitboard{static_cast<std::uint64_t>(_mm_cvtsi128_si64(all))};
}

/// Opposing discs in unbroken runs that start beside a source.
struct Runs {
    Lanes rising;
    Lanes falling;
};

/// Two single steps and two double steps cover the longest run, of six.
inline Runs runs_from(Bitboard sources, Bitboard opponent) {
    const Lanes path = broadcast(opponent) & kAxisInteriors;
    const Lanes rising_pairs = path & (path << kAxisSteps);
    const Lanes falling_pairs = rising_pairs >> kAxisSteps;
    Lanes rising = path & (broadcast(sources) << kAxisSteps);
    Lanes falling = path & (broadcast(sources) >> kAxisSteps);
    rising |= path & (rising << kAxisSteps);
    falling |= path & (falling >> kAxisSteps);
    for (int i = 0; i < 2; ++i) {
        rising |= rising_pairs & (rising << (2 * kAxisSteps));
        falling |= falling_pairs & (falling >> (2 * kAxisSteps));
    }
    return {rising, falling};
}

OUTFLANK_TARGET_END
