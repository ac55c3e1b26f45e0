// Batches of eight moves, one in each lane. batch.hpp says what each name means.
#pragma once

#include <cstdint>

#include "engine/kernels/moves.hpp"
#include "engine/kernels/ranking.hpp"

OUTFLANK_TARGET_BEGIN

using WideLanes = std::uint64_t __attribute__((vector_size(64)));
using Costs = std::int64_t __attribute__((vector_size(64)));

inline constexpr int kBatchWidth = 8;
inline constexpr Costs kPlaces{0, 1, 2, 3, 4, 5, 6, 7};

OUTFLANK_INLINE __m512i raw(WideLanes lanes) {
    return reinterpret_cast<__m512i>(lanes);
}

OUTFLANK_INLINE WideLanes lanes_of(__m512i vector) {
    return reinterpret_cast<WideLanes>(vector);
}

struct Batch {
    WideLanes bits;

    OUTFLANK_INLINE Batch(WideLanes lanes) : bits{lanes} {}
    OUTFLANK_INLINE Batch(Bitboard squares) : bits{WideLanes{} + squares.bits()} {}

    OUTFLANK_INLINE Batch operator~() const { return ~bits; }
    OUTFLANK_INLINE Batch operator&(Batch other) const { return bits & other.bits; }
    OUTFLANK_INLINE Batch operator|(Batch other) const { return bits | other.bits; }
    OUTFLANK_INLINE Batch operator^(Batch other) const { return bits ^ other.bits; }
    OUTFLANK_INLINE Batch operator<<(int places) const { return bits << places; }
    OUTFLANK_INLINE Batch operator>>(int places) const { return bits >> places; }
};

OUTFLANK_INLINE Batch singles_of(Bitboard squares) {
    WideLanes rest = Batch{squares}.bits;
#pragma GCC unroll 7
    for (int dropped = 0; dropped < kBatchWidth - 1; ++dropped) {
        rest &= rest + reinterpret_cast<WideLanes>(kPlaces > dropped);
    }
    return rest & -rest;
}

/// The opposing discs that a run along the axis may cross without wrapping around the board.
OUTFLANK_INLINE WideLanes crossable(Batch opponent, Axis axis) {
    return (axis.column_step == 0 ? opponent : opponent & ~kSideColumns).bits;
}

OUTFLANK_INLINE Batch legal_moves(Batch mover, Batch opponent) {
    WideLanes ends{};
#pragma GCC unroll 4
    for (const Axis axis : kAxes) {
        const WideLanes path = crossable(opponent, axis);
        const auto runs = spread(mover.bits, path, axis.shift());
        // Along a row, an addition carries through a whole run at once.
        ends |= axis.shift() == 1 ? (path & (mover.bits << 1)) + path : runs.rising << axis.shift();
        ends |= runs.falling >> axis.shift();
    }
    return Batch{ends} & ~(mover | opponent);
}

/// Rays are made by shifting, so they wrap around the board; but no run follows them that far.
OUTFLANK_INLINE Batch line_flips(Board board, Batch squares) {
    constexpr std::uint64_t kTopBit = std::uint64_t{1} << 63;
    const WideLanes mover = Batch{board.mover}.bits;
    const WideLanes from_top = lanes_of(_mm512_lzcnt_epi64(raw(squares.bits))) & 63;
    WideLanes flipped{};
#pragma GCC unroll 4
    for (const Axis axis : kAxes) {
        std::uint64_t from_first_square = 0;
        std::uint64_t from_last_square = 0;
        for (int steps = 1; steps < kBoardSide; ++steps) {
            from_first_square |= std::uint64_t{1} << (steps * axis.shift());
            from_last_square |= kTopBit >> (steps * axis.shift());
        }
        const WideLanes path = crossable(board.opponent, axis);

        const WideLanes up = from_first_square << (from_top ^ 63);
        const WideLanes stops = up & ~path;
        const WideLanes reach = (stops ^ (stops - 1)) & up;
        flipped = (reach & mover) != 0 ? flipped | reach : flipped;

        const WideLanes down = from_last_square >> from_top;
        const WideLanes nearest = lanes_of(_mm512_maskz_srlv_epi64(
            0xff, raw(WideLanes{} + kTopBit), _mm512_lzcnt_epi64(raw(down & ~path))));
        flipped |= -(nearest & mover) & down;
    }
    return Batch{flipped} & board.opponent;
}

OUTFLANK_INLINE Batch bracketed_from(Batch mover, Batch opponent, Batch sources) {
    WideLanes flipped{};
#pragma GCC unroll 4
    for (const Axis axis : kAxes) {
        flipped |= between(sources.bits, mover.bits, crossable(opponent, axis), axis.shift());
    }
    return flipped;
}

template <FlipRule Rule>
OUTFLANK_INLINE Batch flips(Board board, Batch squares) {
    Batch flipped = line_flips(board, squares);
    if constexpr (Rule == FlipRule::Chain) {
        for (Batch wave = flipped; _mm512_test_epi64_mask(raw(wave.bits), raw(wave.bits)) != 0;) {
            wave = bracketed_from(squares | flipped | board.mover, flipped ^ board.opponent, wave);
            flipped = flipped | wave;
        }
    }
    return flipped;
}

OUTFLANK_INLINE Costs count_times(Batch squares, int weight) {
    constexpr std::uint64_t kLowNibbles = 0x0f0f0f0f0f0f0f0f;
    const __m512i bits_in_nibble =
        _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    const WideLanes by_byte =
        lanes_of(_mm512_shuffle_epi8(bits_in_nibble, raw(squares.bits & kLowNibbles))) +
        lanes_of(_mm512_shuffle_epi8(bits_in_nibble, raw((squares.bits >> 4) & kLowNibbles)));
    const __m512i counts = _mm512_sad_epu8(raw(by_byte), _mm512_setzero_si512());
    return reinterpret_cast<Costs>(_mm512_maskz_mul_epi32(0xff, counts, _mm512_set1_epi64(weight)));
}

OUTFLANK_INLINE Costs any_times(Batch squares, int weight) {
    return squares.bits != 0 ? Costs{} + weight : Costs{};
}

OUTFLANK_INLINE void store(Batch squares, Bitboard* out) {
    _mm512_storeu_si512(out, raw(squares.bits));
}

/// A key is a cost and a place in 16 bits, so that one instruction finds the least of eight.
class Ranking {
public:
    explicit Ranking(int count) : first_{_mm_set1_epi16(-1)}, second_{first_}, count_{count} {}
    OUTFLANK_INLINE Ranking(const SingleRanking& ranked)
        : first_{_mm_load_si128(reinterpret_cast<const __m128i*>(ranked.keys()))},
          second_{_mm_load_si128(reinterpret_cast<const __m128i*>(ranked.keys() + 8))},
          count_{kMostRanked} {}

    /// Costs lie within 2047 of zero.
    OUTFLANK_INLINE void set_costs(int first_place, Costs costs) {
        const Costs keys = (costs + 2048) * kMostRanked + kPlaces + first_place;
        const auto in_use = static_cast<__mmask8>((1U << (count_ - first_place)) - 1);
        const __m128i packed =
            _mm512_mask_cvtepi64_epi16(_mm_set1_epi16(-1), in_use, reinterpret_cast<__m512i>(keys));
        if (first_place == 0) {
            first_ = packed;
        } else {
            second_ = packed;
        }
    }

    OUTFLANK_INLINE int take_first() { return take_next(); }

    OUTFLANK_INLINE int take_next() {
        const __m128i least = _mm_minpos_epu16(_mm_min_epu16(first_, second_));
        first_ = _mm_or_si128(first_, _mm_cmpeq_epi16(first_, _mm_broadcastw_epi16(least)));
        second_ = _mm_or_si128(second_, _mm_cmpeq_epi16(second_, _mm_broadcastw_epi16(least)));
        return _mm_cvtsi128_si32(least) & (kMostRanked - 1);
    }

private:
    __m128i first_;
    __m128i second_;
    int count_;
};

OUTFLANK_TARGET_END
