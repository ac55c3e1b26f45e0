#include "engine/kernels/edge_stability.hpp"

namespace outflank {
namespace {

constexpr unsigned kWholeEdge = 255;

unsigned edge_flips(unsigned mover, unsigned opponent, unsigned placed) {
    unsigned rising = placed << 1;
    while ((rising & opponent) != 0) rising <<= 1;
    unsigned falling = placed >> 1;
    while ((falling & opponent) != 0) falling >>= 1;
    return ((rising & mover) != 0 ? rising - 2 * placed : 0) |
           ((falling & mover) != 0 ? placed - 2 * falling : 0);
}

}  // namespace

const EdgeStability EdgeStability::table;

EdgeStability::EdgeStability() noexcept {
    for (unsigned discs = 1; discs <= kWholeEdge; ++discs) {
        in_base_three_[discs] =
            static_cast<std::uint16_t>(3 * in_base_three_[discs / 2] + discs % 2);
    }
    // A move leads to a higher number, which is thus known already.
    for (unsigned filled = kWholeEdge; filled > 0; --filled) {
        for (unsigned own = filled;; own = (own - 1) & filled) {
            const unsigned other = filled ^ own;
            stable_[index_of(own, other)] = static_cast<std::uint8_t>(
                stable_after_any_move(own, other) & stable_after_any_move(other, own));
            if (own == 0) break;
        }
    }
}

/// A move that flips nothing here may be legal by another line.
unsigned EdgeStability::stable_after_any_move(unsigned mover, unsigned opponent) const {
    unsigned stable = mover | opponent;
    for (unsigned empty = stable ^ kWholeEdge; empty != 0; empty &= empty - 1) {
        const unsigned placed = empty & -empty;
        const unsigned flipped = edge_flips(mover, opponent, placed);
        stable &= ~flipped & stable_[index_of(mover | flipped | placed, opponent ^ flipped)];
    }
    return stable;
}

}  // namespace outflank
