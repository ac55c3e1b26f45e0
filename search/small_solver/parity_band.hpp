// The solver's band for a few empties. A node that is expected to be refuted tries first the move
// that leaves the fewest replies. In others that would cost more than it saves, and the moves in
// odd quadrants simply go first.
#pragma once

#include <algorithm>

#include "search/small_solver/children.hpp"
#include "search/small_solver/last_squares.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class ParityBand {
public:
    static constexpr int kMostEmpties = 6;

    /// `moves` are the mover's, and `odd` the odd quadrants.
    template <int Empties, Outlook Expected>
    [[gnu::noinline]] static Discs solve(Worker& worker, Board board, Bitboard moves, Bitboard odd,
                                         Discs alpha) {
        worker.count_nodes();
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(board.after_pass());
            if (replies.none()) return board.final_margin();
            return -solve<Empties, opposite(Expected)>(worker, board.after_pass(), replies, odd,
                                                       for_opponent(alpha));
        }
        if (Empties >= kCarefulEmpties || is_routed(for_opponent(alpha))) {
            const Discs ceiling = stability_ceiling<Rule, Empties>(board, alpha);
            if (ceiling <= alpha) return ceiling;
        }
        LocalTable& table = worker.local_table();
        LocalTable::Slot& slot = table.slot_for(board, Empties);
        if (table.settles(slot, board, alpha)) return Discs{slot.bound};
        Discs best = kNoMove;
        if constexpr (Empties >= kCarefulEmpties && Expected == Outlook::Refutation) {
            best = search_by_replies<Empties>(worker, board, moves, odd, alpha);
        } else {
            best = search_by_parity<Empties, opposite(Expected)>(worker, board, moves, odd, alpha);
        }
        table.store(slot, board, alpha, best);
        return best;
    }

    /// The same for any board that has few enough empties.
    static Discs solve_any(Worker& worker, Board board, Bitboard moves, Discs alpha) {
        constexpr Outlook kHope = Outlook::Refutation;
        const Bitboard odd = odd_quadrants(board);
        switch (board.empties()) {
            case 6: return solve<6, kHope>(worker, board, moves, odd, alpha);
            case 5: return solve<5, kHope>(worker, board, moves, odd, alpha);
            case 4: return solve<4, kHope>(worker, board, moves, odd, alpha);
            case 3: return LastSquares<Rule>{worker}.solve_three(board, odd, alpha);
            default: return LastSquares<Rule>{worker}.solve_fewer(board, alpha);
        }
    }

private:
    /// Smaller nodes are not worth counting replies, nor stable discs unless a side is routed.
    static constexpr int kCarefulEmpties = 5;

    template <int Empties, Outlook Next>
    OUTFLANK_INLINE static Discs search_by_parity(Worker& worker, Board board, Bitboard moves,
                                                  Bitboard odd, Discs alpha) {
        Discs best = kNoMove;
        do {
            const Square square = take(moves, odd);
            const Board next = play<Rule>(board, square);
            const Bitboard next_odd = odd ^ quadrant_of(square);
            if constexpr (Empties - 1 == LastSquares<Rule>::kMostEmpties) {
                if (is_routed(alpha)) {
                    const Discs least = stability_floor<Rule, Empties - 1>(next, alpha);
                    if (least > alpha) return least;
                }
                best = std::max(best, -LastSquares<Rule>{worker}.solve_three(next, next_odd,
                                                                             for_opponent(alpha)));
            } else {
                best = std::max(best, -solve<Empties - 1, Next>(worker, next, legal_moves(next),
                                                                next_odd, for_opponent(alpha)));
            }
        } while (must_go_on(moves.any(), best, alpha));
        return best;
    }

    template <int Empties>
    OUTFLANK_INLINE static Discs search_by_replies(Worker& worker, Board board, Bitboard moves,
                                                   Bitboard odd, Discs alpha) {
        Children children;
        Ranking ranking =
            children.rank<Rule>(board, moves, [odd](Square square, Board, Bitboard replies) {
                return tuning::kParityReplyCost * replies.count() +
                       tuning::kParityEvenQuadrantCost * static_cast<int>(!odd.contains(square)) +
                       tuning::kParityCornerCost * static_cast<int>(kCorners.contains(square));
            });
        if (is_routed(alpha)) {
            const Discs least =
                children.refutation_by_stability<Rule, Empties - 1>(board, moves.count(), alpha);
            if (least > alpha) return least;
        }
        Discs best = kNoMove;
        int place = ranking.take_first();
        for (int left = moves.count() - 1;; --left, place = ranking.take_next()) {
            best = std::max(best,
                            -solve<Empties - 1, Outlook::Failure>(
                                worker, children.board_after(board, place), children.replies[place],
                                odd ^ quadrant_of(children.squares[place]), for_opponent(alpha)));
            if (!must_go_on(left > 0, best, alpha)) return best;
        }
    }
};

OUTFLANK_TARGET_END
