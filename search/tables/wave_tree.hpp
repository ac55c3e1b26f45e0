#pragma once

#include <array>
#include <cstdint>

#include "engine/board.hpp"

namespace outflank {

/// One thread's room for the tree of a wave: see endgame/wave.hpp. A **turn** is a reply of the
/// defender's and the prover's move after it. Each field has an array, from which batches load.
struct WaveTree {
    using Turn = std::uint16_t;
    static constexpr int kMostTurns = 16384;
    /// The last batch may reach so far past the last turn.
    static constexpr int kSpare = 8;
    template <typename Field>
    using ByTurn = std::array<Field, kMostTurns + kSpare>;

    /// A turn whose proof is taken from the table, and the turn that may have put it there.
    struct Loan {
        Turn borrower;
        Turn lender;
    };

    enum class State : std::uint8_t { Proved, InDoubt, Refuted };

    /// The turns with a gap at or below them form a tree of their own. A link of 0 leads nowhere.
    struct Doubt {
        Turn child;
        Turn sibling;
        /// The turn itself, or its lender.
        Turn proof_at;
        State state;
    };

    /// For the defender, once the turn is played.
    [[nodiscard]] Board board_after(Turn turn) const { return {defender[turn], prover[turn]}; }

    /// The discs, and the prover's stable ones: before the turn until it is played, and then after.
    alignas(64) ByTurn<Bitboard> prover;
    ByTurn<Bitboard> defender;
    ByTurn<Bitboard> stable;
    /// Each is one square, or none for a pass.
    ByTurn<Bitboard> reply;
    ByTurn<Bitboard> move;
    /// The defender's moves after the turn.
    ByTurn<Bitboard> next_replies;
    ByTurn<Turn> parent;

    /// Lists, in which a turn is at most once.
    ByTurn<Turn> open;
    ByTurn<Turn> gaps;
    ByTurn<Loan> loans;

    ByTurn<Doubt> doubts;
};

}  // namespace outflank
