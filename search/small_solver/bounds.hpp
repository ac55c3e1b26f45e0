// What all bands of the solver share. Each band answers one question, "is the final margin above
// alpha?", for an even alpha. The answer is a bound: a lower one if above alpha, else an upper one.
#pragma once

#include <algorithm>

#include "engine/kernels/stability.hpp"
#include "search/tuning.hpp"

OUTFLANK_TARGET_BEGIN

/// Below any margin: the best of no moves.
inline constexpr Discs kNoMove = -kWipeOut - kMarginStep;

/// What a node is expected to come to. In a proof the two alternate.
enum class Outlook : std::uint8_t { Refutation, Failure };

constexpr Outlook opposite(Outlook outlook) {
    return outlook == Outlook::Refutation ? Outlook::Failure : Outlook::Refutation;
}

/// The opponent's question: the mover's margin is above `alpha` unless theirs is above this.
inline Discs for_opponent(Discs alpha) {
    return -alpha - kMarginStep;
}

/// Whether a node must try another move. One branch on both conditions is mispredicted less often
/// than one on each.
OUTFLANK_INLINE bool must_go_on(bool has_moves_left, Discs best, Discs alpha) {
    return best <= Discs{alpha.count() - (static_cast<int>(!has_moves_left) << 8)};
}

/// A side that ends with more discs than this has a margin above `alpha`.
inline int most_discs_within(Discs alpha) {
    return (kWipeOut + alpha).count() / 2;
}

/// The most that the mover can still get, given the opposing discs that can never flip. They are
/// counted only when that is likely to bring the ceiling down to `alpha`.
template <FlipRule Rule, int Empties = kAnyEmpties>
OUTFLANK_INLINE Discs stability_ceiling(Board board, Discs alpha) {
    const int needed = (kWipeOut - alpha).count() / 2;
    if (board.opponent.count() < needed + std::min(needed, tuning::kStabilitySurplus))
        return kWipeOut;
    return kWipeOut - Discs{2 * stable_opponent_discs<Rule, Empties>(board).count()};
}

/// Whether the mover needs so few discs that one move may well make them stable.
inline bool is_routed(Discs alpha) {
    return alpha < Discs{-tuning::kRoutedDiscs};
}

/// The least that the move which leads to `next` gets, likewise.
template <FlipRule Rule, int Empties = kAnyEmpties>
OUTFLANK_INLINE Discs stability_floor(Board next, Discs alpha) {
    return -stability_ceiling<Rule, Empties>(next, for_opponent(alpha));
}

inline Bitboard quadrant_of(Square square) {
    constexpr int kFirstSquareBits = 0b100'100;
    return kQuadrants.front() << (square.index() & kFirstSquareBits);
}

/// Parity: whoever moves first in a quadrant with an odd number of empties tends to move last
/// there.
inline Bitboard odd_quadrants(Board board) {
    Bitboard odd = kNoSquares;
    for (const Bitboard quadrant : kQuadrants) {
        if ((board.empty_squares() & quadrant).count() % 2 != 0) odd |= quadrant;
    }
    return odd;
}

/// Takes a square out of the set, without a branch: one of the `preferred` if there is any.
OUTFLANK_INLINE Square take(Bitboard& squares, Bitboard preferred) {
    const Bitboard unless_none{-static_cast<std::uint64_t>((squares & preferred).none())};
    const Bitboard choice = squares & (preferred | unless_none);
    squares ^= choice ^ choice.without_first();
    return choice.first();
}

OUTFLANK_TARGET_END
