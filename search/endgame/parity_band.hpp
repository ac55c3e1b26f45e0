// The solver's band for a few empties, where sorting moves costs more than it saves: those in odd
// quadrants simply go first.
#pragma once

#include <algorithm>

#include "search/endgame/last_squares.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class ParityBand {
public:
    explicit ParityBand(Worker& worker) : worker_{worker} {}

    /// `moves` are the mover's, and `odd` the odd quadrants.
    Discs solve(Board board, Bitboard moves, Bitboard odd, int empties, Discs alpha) {
        worker_.count_nodes();
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(board.after_pass());
            if (replies.none()) return board.final_margin();
            return -solve(board.after_pass(), replies, odd, empties, for_opponent(alpha));
        }
        if (const Discs ceiling = stability_ceiling<Rule>(board, alpha); ceiling <= alpha) {
            return ceiling;
        }
        Discs best = kNoMove;
        while (moves.any() && best <= alpha) {
            const Square square = take(moves, odd);
            const Board next = play<Rule>(board, square);
            const Bitboard next_odd = odd ^ quadrant_of(square);
            const Discs reply =
                empties - 1 == LastSquares<Rule>::kMostEmpties
                    ? LastSquares<Rule>::solve_four(worker_, next, next_odd, for_opponent(alpha))
                    : solve(next, legal_moves(next), next_odd, empties - 1, for_opponent(alpha));
            best = std::max(best, -reply);
        }
        return best;
    }

private:
    Worker& worker_;
};

OUTFLANK_TARGET_END
