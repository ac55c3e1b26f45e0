#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/kernels/moves.hpp"

OUTFLANK_TARGET_BEGIN

inline constexpr int kMostRanked = 16;

/// Hands out fewer than `kMostRanked` moves by rising cost, and then by place. The first is known
/// as soon as the costs are, and usually no other is asked for.
class Ranking {
public:
    OUTFLANK_INLINE Ranking() { keys_.fill(kTaken); }

    /// The order is right for costs within 2047 of zero.
    OUTFLANK_INLINE void set_cost(int place, int cost) {
        const auto key = static_cast<std::uint16_t>((cost + 2048) * kMostRanked + place);
        keys_[place] = key;
        least_ = std::min<unsigned>(least_, key);
    }

    [[nodiscard]] OUTFLANK_INLINE int take_first() const {
        return static_cast<int>(least_ % kMostRanked);
    }

    OUTFLANK_INLINE int take_next() {
        keys_[least_ % kMostRanked] = kTaken;
#ifdef OUTFLANK_FEATURES
        const auto eight_from = [this](int place) {
            return _mm_load_si128(reinterpret_cast<const __m128i*>(&keys_[place]));
        };
        least_ = _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(eight_from(0), eight_from(8))));
#elif defined(OUTFLANK_TARGET_NEON)
        least_ = vminvq_u16(vminq_u16(vld1q_u16(keys_.data()), vld1q_u16(&keys_[8])));
#elif defined(OUTFLANK_TARGET_SIMD128)
        v128_t keys = wasm_u16x8_min(wasm_v128_load(keys_.data()), wasm_v128_load(&keys_[8]));
        keys = wasm_u16x8_min(keys, wasm_i64x2_shuffle(keys, keys, 1, 1));
        keys = wasm_u16x8_min(keys, wasm_u64x2_shr(keys, 32));
        least_ = wasm_u16x8_extract_lane(wasm_u16x8_min(keys, wasm_u64x2_shr(keys, 16)), 0);
#else
        least_ = kTaken;
        for (const std::uint16_t key : keys_) least_ = std::min<unsigned>(least_, key);
#endif
        return take_first();
    }

private:
    static constexpr std::uint16_t kTaken = 0xffff;

    alignas(16) std::array<std::uint16_t, kMostRanked> keys_;
    unsigned least_ = kTaken;
};

OUTFLANK_TARGET_END
