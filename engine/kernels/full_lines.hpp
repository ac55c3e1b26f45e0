// With one square left, the mover's discs alone fix each line through it, and so what either side
// would flip there. These tables hold that, derived at compile time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/kernels/geometry.hpp"

namespace outflank {

/// Two counts in one word, so that one addition sums both.
class LastFlips {
public:
    /// One move flips at most 19 discs in lines.
    static constexpr int kCountBits = 5;
    static constexpr int kCodes = 1 << (2 * kCountBits);

    [[nodiscard]] static constexpr LastFlips of(int by_mover, int by_opponent) {
        LastFlips flips;
        flips.both_ = static_cast<std::uint16_t>(by_mover | (by_opponent << kCountBits));
        return flips;
    }

    /// Below `kCodes`.
    [[nodiscard]] constexpr unsigned code() const { return both_; }
    constexpr void operator+=(LastFlips other) { both_ += other.both_; }

private:
    std::uint16_t both_ = 0;
};

/// Where the entries for a line of `length` squares, played at `place`, start in `kLastFlips`.
[[nodiscard]] constexpr int first_last_flips_entry(int length, int place) {
    int entry = place << length;
    for (int shorter = 1; shorter < length; ++shorter) entry += shorter << shorter;
    return entry;
}

/// By the line's length, the place of the move, and the mover's discs as bits.
inline constexpr auto kLastFlips = [] {
    const auto flipped = [](unsigned own, int place) {
        const unsigned above = own >> (place + 1);
        const unsigned below = own & ((1U << place) - 1);
        return (above == 0 ? 0 : std::countr_zero(above)) +
               (below == 0 ? 0 : place - static_cast<int>(std::bit_width(below)));
    };
    std::array<LastFlips, first_last_flips_entry(kBoardSide + 1, 0)> entries{};
    int next = 0;
    for (int length = 1; length <= kBoardSide; ++length) {
        const unsigned all = (1U << length) - 1;
        for (int place = 0; place < length; ++place) {
            for (unsigned own = 0; own <= all; ++own) {
                entries[next++] = LastFlips::of(flipped(own, place), flipped(own ^ all, place));
            }
        }
    }
    return entries;
}();

/// The discs that the mover gains on the last square: by whether the mover has most of the others,
/// which wins it if neither side can play there, and by the code of the flips.
inline constexpr auto kLastGains = [] {
    std::array<std::array<std::int8_t, LastFlips::kCodes>, 2> gains{};
    for (const int leads : {0, 1}) {
        for (int own = 0; own < 1 << LastFlips::kCountBits; ++own) {
            for (int other = 0; other < 1 << LastFlips::kCountBits; ++other) {
                const int if_blocked = other > 0 ? -other : leads;
                gains[leads][LastFlips::of(own, other).code()] =
                    static_cast<std::int8_t>(own > 0 ? own + 1 : if_blocked);
            }
        }
    }
    return gains;
}();

/// One of the four lines through a square.
struct FullLine {
    Bitboard squares;
    /// Multiplying by this packs the line's discs into the top bits, and `shift` brings them down.
    std::uint64_t gatherer;
    std::uint32_t shift;
    /// For the discs in board order, and for them in the order that `gatherer` leaves.
    std::uint16_t first_entry;
    std::uint16_t first_gathered_entry;
};

[[nodiscard]] constexpr FullLine full_line_through(Square square, int axis) {
    const Rays& rays = kRays[square.index()];
    const Bitboard squares = rays.rising[axis] | rays.falling[axis] | Bitboard::of(square);
    const int length = squares.count();
    const int shift = kSquareCount - length;
    // Diagonals are gathered by column: in any other order the partial products would collide.
    const auto gathered_place = [&](int place) {
        return kAxes[axis].column_step < 0 ? length - 1 - place : place;
    };
    std::uint64_t gatherer = 0;
    int member_place = 0;
    for (const Square member : squares) {
        gatherer |= std::uint64_t{1} << (shift + gathered_place(member_place++) - member.index());
    }
    const int place = rays.falling[axis].count();
    return {squares, gatherer, static_cast<std::uint32_t>(shift),
            static_cast<std::uint16_t>(first_last_flips_entry(length, place)),
            static_cast<std::uint16_t>(first_last_flips_entry(length, gathered_place(place)))};
}

inline constexpr auto kFullLines = [] {
    std::array<std::array<FullLine, kAxisCount>, kSquareCount> lines{};
    for (const Square square : kAllSquares) {
        for (int axis = 0; axis < kAxisCount; ++axis) {
            lines[square.index()][axis] = full_line_through(square, axis);
        }
    }
    return lines;
}();

}  // namespace outflank
