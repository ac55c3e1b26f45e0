#pragma once

#include <cstdint>

#include "engine/bitboard.hpp"
#include "engine/discs.hpp"

namespace outflank {

/// The discs, as the side to move sees them. It is copied, never undone.
struct Board {
    Bitboard mover;
    Bitboard opponent;

    [[nodiscard]] constexpr Bitboard empty_squares() const { return ~(mover | opponent); }
    [[nodiscard]] constexpr int empties() const { return empty_squares().count(); }

    [[nodiscard]] constexpr Board after(Square square, Bitboard flipped) const {
        return {opponent ^ flipped, mover | flipped | Bitboard::of(square)};
    }
    [[nodiscard]] constexpr Board after_pass() const { return {opponent, mover}; }

    /// The mover's margin if the game ends here.
    [[nodiscard]] constexpr Discs final_margin() const {
        const int lead = mover.count() - opponent.count();
        if (lead == 0) return Discs{0};
        return Discs{lead > 0 ? lead + empties() : lead - empties()};
    }

    /// Best mixed in its high bits.
    [[nodiscard]] constexpr std::uint64_t hash() const {
        const std::uint64_t mixed =
            mover.bits() * 0x9e3779b97f4a7c15 + std::rotl(opponent.bits(), 29) * 0xc2b2ae3d27d4eb4f;
        return (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
    }

    constexpr bool operator==(const Board&) const = default;
};

}  // namespace outflank
