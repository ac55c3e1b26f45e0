#pragma once

#include <array>

#include "engine/kernels/ranking.hpp"
#include "search/small_solver/bounds.hpp"

OUTFLANK_TARGET_BEGIN

/// The moves of a small node, by their place in a `Ranking`.
struct Children {
    std::array<Square, kMostRanked> squares;
    std::array<Bitboard, kMostRanked> flipped;
    std::array<Bitboard, kMostRanked> replies;

    /// Fills the places one by one, and ranks them by `cost_of(square, next_board, replies)`.
    template <FlipRule Rule, typename CostOf>
    OUTFLANK_INLINE Ranking rank(Board board, Bitboard moves, const CostOf& cost_of) {
        Ranking ranking;
        int place = 0;
        do {
            const Square square = moves.first();
            const Bitboard turned = flips<Rule>(board, square);
            const Board next = board.after(square, turned);
            const Bitboard answers = legal_moves(next);
            squares[place] = square;
            flipped[place] = turned;
            replies[place] = answers;
            ranking.set_cost(place++, cost_of(square, next, answers));
            moves = moves.without_first();
        } while (moves.any());
        return ranking;
    }

    /// A lower bound above `alpha`, if one of the first `count` makes enough of the mover's discs
    /// stable; otherwise `alpha`. `Empties` are those after the move.
    template <FlipRule Rule, int Empties = kAnyEmpties>
    [[nodiscard]] OUTFLANK_INLINE Discs refutation_by_stability(Board board, int count,
                                                                Discs alpha) const {
        for (int place = count - 1; place >= 0; --place) {
            const Discs least = stability_floor<Rule, Empties>(board_after(board, place), alpha);
            if (least > alpha) return least;
        }
        return alpha;
    }

    [[nodiscard]] OUTFLANK_INLINE Board board_after(Board board, int place) const {
        return board.after(squares[place], flipped[place]);
    }
};

OUTFLANK_TARGET_END
