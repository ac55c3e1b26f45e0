// The guide's patterns, read straight from the bitboards: the two outer lines of each side, and the
// block of both that lies at each of their ends.
//
// A half line is a number in base 3, read from its end of the line, and two halves make a pattern.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/kernels/moves.hpp"
#include "eval/guide/guide.hpp"
#include "eval/word_vector.hpp"

OUTFLANK_TARGET_BEGIN

inline constexpr int kRimLines = 8;
inline constexpr int kHalfLineReadings = 81;

/// The lines are rows 7, 8, 1 and 2, and then columns g, h, a and b.
inline constexpr std::array<bool, kRimLines> kIsEdgeLine{false, true, true, false,
                                                         false, true, true, false};

/// The blocks at the lines' low ends, those at their high ends, and the lines.
struct alignas(32) RimRows : std::array<std::uint16_t, std::size_t{2} * kRimLines> {};

/// The readings of four discs, from the lowest bit and from the highest.
inline constexpr auto kHalfLines = [] {
    std::array<std::array<std::uint8_t, 16>, 2> readings{};
    for (int bits = 0; bits < 16; ++bits) {
        for (int digit = 0, value = 1; digit < 4; ++digit, value *= 3) {
            readings[0][bits] += static_cast<std::uint8_t>((bits >> digit & 1) * value);
            readings[1][bits] += static_cast<std::uint8_t>((bits >> (3 - digit) & 1) * value);
        }
    }
    return readings;
}();

inline constexpr auto kFirstLineRows = [] {
    std::array<std::uint16_t, kRimLines> rows{};
    for (int line = 0; line < kRimLines; ++line) {
        rows[line] = static_cast<std::uint16_t>(kIsEdgeLine[line] ? GuideNet::kEdgeLines
                                                                  : GuideNet::kSecondLines);
    }
    return rows;
}();

/// A byte for each line.
OUTFLANK_INLINE std::uint64_t rim_lines(Bitboard discs) {
#ifdef OUTFLANK_FEATURES
    const auto columns = static_cast<std::uint32_t>(
        _mm256_movemask_epi8(raw(broadcast(discs) << Lanes{1, 0, 7, 6})));
#else
    constexpr std::uint64_t kGatherer = 0x0102040810204080;
    std::uint32_t columns = 0;
    for (const int column : {1, 0, 7, 6}) {
        const std::uint64_t byte = ((discs >> column) & kColumnA).bits() * kGatherer >> 56;
        columns = columns << 8 | static_cast<std::uint32_t>(byte);
    }
#endif
    return std::uint64_t{columns} << 32 | static_cast<std::uint32_t>(std::rotl(discs.bits(), 16));
}

#ifdef OUTFLANK_FEATURES

OUTFLANK_INLINE RimRows rim_rows(Board board) {
    const auto load = [](const auto& array) {
        return _mm_loadu_si128(reinterpret_cast<const __m128i*>(array.data()));
    };
    const __m128i lines = _mm_set_epi64x(static_cast<std::int64_t>(rim_lines(board.opponent)),
                                         static_cast<std::int64_t>(rim_lines(board.mover)));
    const __m128i nibble = _mm_set1_epi8(15);
    const __m128i low = _mm_shuffle_epi8(load(kHalfLines[0]), lines & nibble);
    const __m128i high = _mm_shuffle_epi8(load(kHalfLines[1]), _mm_srli_epi16(lines, 4) & nibble);
    const __m128i opponent = _mm_unpackhi_epi64(low, high);
    const __m128i halves =
        _mm_add_epi8(_mm_unpacklo_epi64(low, high), _mm_add_epi8(opponent, opponent));

    constexpr int kFirstLeads = 1 | kHalfLineReadings << 8;
    constexpr int kSecondLeads = kHalfLineReadings | 1 << 8;
    const __m128i blocks =
        _mm_maddubs_epi16(halves, _mm_set1_epi32(kSecondLeads | kFirstLeads << 16));
    const __m128i whole_lines = _mm_maddubs_epi16(
        _mm_unpacklo_epi8(halves, _mm_srli_si128(halves, 8)), _mm_set1_epi16(kFirstLeads));
    RimRows rows;
    _mm_store_si128(reinterpret_cast<__m128i*>(rows.data()), blocks);
    _mm_store_si128(reinterpret_cast<__m128i*>(&rows[kRimLines]),
                    _mm_add_epi16(whole_lines, load(kFirstLineRows)));
    // Loading each row number from memory is cheaper than picking it out of a register.
    asm("" : "+m"(rows));
    return rows;
}

#elif defined(OUTFLANK_TARGET_SIMD128)

OUTFLANK_INLINE RimRows rim_rows(Board board) {
    const v128_t discs = wasm_u64x2_make(board.mover.bits(), board.opponent.bits());
    const auto column = [discs](int number) {
        return static_cast<std::uint16_t>(wasm_i8x16_bitmask(wasm_i64x2_shl(discs, 7 - number)));
    };
    // The columns take the place of the middle rows, with the mover's byte before the opponent's.
    v128_t lines = wasm_u16x8_replace_lane(discs, 1, column(6));
    lines = wasm_u16x8_replace_lane(lines, 2, column(7));
    lines = wasm_u16x8_replace_lane(lines, 5, column(0));
    lines = wasm_u16x8_replace_lane(lines, 6, column(1));
    lines = wasm_i8x16_shuffle(lines, lines, 6, 7, 0, 1, 2, 4, 10, 12, 14, 15, 8, 9, 3, 5, 11, 13);

    const auto readings = [](int end, v128_t nibbles) {
        const v128_t both = wasm_i8x16_swizzle(wasm_v128_load(kHalfLines[end].data()), nibbles);
        const v128_t opponent = wasm_i64x2_shuffle(both, both, 1, 1);
        return wasm_i8x16_add(both, wasm_i8x16_add(opponent, opponent));
    };
    const v128_t low = readings(0, lines & wasm_i8x16_splat(15));
    const v128_t high = readings(1, wasm_u8x16_shr(lines, 4));

    const auto pairs = reinterpret_cast<EightWords>(wasm_i64x2_shuffle(low, high, 0, 2));
    constexpr EightWords kFirstFactors{kHalfLineReadings, 1, kHalfLineReadings, 1,
                                       kHalfLineReadings, 1, kHalfLineReadings, 1};
    const EightWords blocks =
        (pairs & 255) * kFirstFactors + (pairs >> 8) * (kHalfLineReadings + 1 - kFirstFactors);
    const auto words = [](v128_t bytes) {
        return reinterpret_cast<EightWords>(wasm_u16x8_extend_low_u8x16(bytes));
    };
    const EightWords whole_lines =
        words(low) + words(high) * kHalfLineReadings + load_words(kFirstLineRows.data());
    return std::bit_cast<RimRows>(std::array{blocks, whole_lines});
}

#else

inline RimRows rim_rows(Board board) {
    const std::uint64_t mover = rim_lines(board.mover);
    const std::uint64_t opponent = rim_lines(board.opponent);
    const auto half = [&](int line, int end) {
        const int shift = 8 * line + 4 * end;
        return kHalfLines[end][mover >> shift & 15] + 2 * kHalfLines[end][opponent >> shift & 15];
    };
    RimRows rows;
#pragma GCC unroll 8
    for (int line = 0; line < kRimLines; ++line) {
        rows[kRimLines + line] = static_cast<std::uint16_t>(kFirstLineRows[line] + half(line, 0) +
                                                            kHalfLineReadings * half(line, 1));
        if (!kIsEdgeLine[line]) continue;
        for (const int end : {0, 1}) {
            rows[(end * kRimLines + line) / 2] = static_cast<std::uint16_t>(
                half(line, end) + kHalfLineReadings * half(line ^ 1, end));
        }
    }
    return rows;
}

#endif

OUTFLANK_TARGET_END
