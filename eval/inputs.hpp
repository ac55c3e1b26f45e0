#pragma once

#include "engine/kernels/moves.hpp"
#include "eval/network.hpp"
#include "eval/readings.hpp"

OUTFLANK_TARGET_BEGIN

/// The rows that a node picks. Evaluation and training both go through here, so they cannot
/// disagree.
class NetworkInputs {
public:
    /// `moves` are the mover's.
    OUTFLANK_INLINE NetworkInputs(const Node& node, Bitboard moves)
        : node_{node}, moves_{moves}, replies_{legal_moves(node.board.after_pass())} {}

    /// The part of the slot that is the same for every node.
    [[nodiscard]] OUTFLANK_INLINE static std::ptrdiff_t origin(int input) {
        return input < kPatternCount ? kPatterns[input].origin : kFirstQuadrantSlot;
    }

    [[nodiscard]] OUTFLANK_INLINE std::ptrdiff_t offset(int input) const {
        if (input < kPatternCount) return node_.readings.lanes[input];
        const Bitboard quadrant = kQuadrants[input - kPatternCount];
        return quadrant_reading((node_.board.empty_squares() & quadrant).count(),
                                (moves_ & quadrant).count(), (replies_ & quadrant).count());
    }

private:
    const Node& node_;
    Bitboard moves_;
    Bitboard replies_;
};

OUTFLANK_TARGET_END
