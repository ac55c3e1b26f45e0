#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/square.hpp"

namespace outflank {

/// A set of squares. Bit 0 is a1 and bit 63 is h8; iteration goes in that order.
class Bitboard {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint64_t rest) : rest_{rest} {}
        constexpr Square operator*() const { return Square{std::countr_zero(rest_)}; }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t rest_;
    };

    Bitboard() = default;
    explicit constexpr Bitboard(std::uint64_t bits) : bits_{bits} {}

    [[nodiscard]] static constexpr Bitboard of(Square square) {
        return Bitboard{std::uint64_t{1} << square.index()};
    }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
    [[nodiscard]] constexpr bool none() const { return bits_ == 0; }
    [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool contains(Square square) const {
        return ((bits_ >> square.index()) & 1) != 0;
    }

    /// The lowest square of a set that is not empty.
    [[nodiscard]] constexpr Square first() const { return *begin(); }
    [[nodiscard]] constexpr Bitboard without_first() const { return Bitboard{bits_ & (bits_ - 1)}; }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator{bits_}; }
    [[nodiscard]] static constexpr Iterator end() { return Iterator{0}; }

    constexpr Bitboard operator~() const { return Bitboard{~bits_}; }
    constexpr Bitboard operator&(Bitboard other) const { return Bitboard{bits_ & other.bits_}; }
    constexpr Bitboard operator|(Bitboard other) const { return Bitboard{bits_ | other.bits_}; }
    constexpr Bitboard operator^(Bitboard other) const { return Bitboard{bits_ ^ other.bits_}; }
    constexpr Bitboard operator<<(int places) const { return Bitboard{bits_ << places}; }
    constexpr Bitboard operator>>(int places) const { return Bitboard{bits_ >> places}; }
    constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
    constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
    constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
    constexpr bool operator==(const Bitboard&) const = default;

private:
    std::uint64_t bits_;
};

inline constexpr Bitboard kNoSquares{0};
inline constexpr Bitboard kAllSquares = ~kNoSquares;
inline constexpr Bitboard kColumnA{0x0101010101010101};
inline constexpr Bitboard kColumnH = kColumnA << 7;
inline constexpr Bitboard kRow1{0xff};
inline constexpr Bitboard kRow8 = kRow1 << 56;
inline constexpr Bitboard kSideColumns = kColumnA | kColumnH;
inline constexpr Bitboard kEndRows = kRow1 | kRow8;
inline constexpr Bitboard kEdges = kSideColumns | kEndRows;
/// At a1, h1, a8 and h8.
inline constexpr std::array kQuadrants{Bitboard{0x0f0f0f0f}, Bitboard{0xf0f0f0f0},
                                       Bitboard{0x0f0f0f0f} << 32, Bitboard{0xf0f0f0f0} << 32};
inline constexpr Bitboard kCorners = kSideColumns & kEndRows;
inline constexpr Bitboard kCentre{0x0000001818000000};

}  // namespace outflank
