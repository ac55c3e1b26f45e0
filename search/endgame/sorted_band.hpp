// The solver's middle band: moves that leave the fewest replies go first, and results are kept in
// the thread's own table. It is never selective, shared or interrupted.
#pragma once

#include <algorithm>
#include <array>

#include "search/endgame/parity_band.hpp"
#include "search/move_list.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class SortedBand {
public:
    explicit SortedBand(Worker& worker) : worker_{worker} {}

    /// `moves` are the mover's.
    Discs solve(Board board, Bitboard moves, Discs alpha) {
        return descend(board, moves, odd_quadrants(board), board.empties(), alpha);
    }

private:
    static constexpr Bitboard kXSquares = with_neighbours(kCorners) & ~kEdges;
    static constexpr Bitboard kCSquares = with_neighbours(kCorners) & kEdges & ~kCorners;

    Discs descend(Board board, Bitboard moves, Bitboard odd, int empties, Discs alpha) {
        return empties < tuning::kSortEmpties
                   ? ParityBand<Rule>{worker_}.solve(board, moves, odd, empties, alpha)
                   : search(board, moves, odd, empties, alpha);
    }

    Discs search(Board board, Bitboard moves, Bitboard odd, int empties, Discs alpha) {
        worker_.count_nodes();
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(board.after_pass());
            if (replies.none()) return board.final_margin();
            return -search(board.after_pass(), replies, odd, empties, for_opponent(alpha));
        }
        LocalTable& table = worker_.local_table();
        LocalTable::Entry& slot = table.slot_for(board);
        __builtin_prefetch(&slot);
        if (const Discs ceiling = stability_ceiling<Rule>(board, alpha); ceiling <= alpha) {
            return ceiling;
        }
        if (table.holds(slot, board)) {
            if (Discs{slot.lower} > alpha) return Discs{slot.lower};
            if (Discs{slot.upper} <= alpha) return Discs{slot.upper};
        }

        MoveList list;
        for (const Square square : moves) {
            Child child = child_of<Rule>(board, square);
            child.cost = cost_of(board, child, odd) * kSquareCount + list.size();
            list.add(child);
        }
        Discs best = kNoMove;
        for (int previous = kSearchFirst, left = list.size(); left > 0 && best <= alpha; --left) {
            int cheapest = std::numeric_limits<int>::max();
            for (const Child& child : list) {
                cheapest = std::min(cheapest, child.cost > previous ? child.cost : cheapest);
            }
            previous = cheapest;
            const Child& child = list[cheapest & (kSquareCount - 1)];
            best = std::max(
                best, -descend(board.after(child.square, child.flipped), child.replies,
                               odd ^ quadrant_of(child.square), empties - 1, for_opponent(alpha)));
        }
        table.store(slot, board, best > alpha ? best : -kWipeOut, best > alpha ? kWipeOut : best,
                    Move::pass());
        return best;
    }

    static int cost_of(Board board, const Child& child, Bitboard odd) {
        const Board next = board.after(child.square, child.flipped);
        const Bitboard frontier = with_neighbours(next.opponent) & next.empty_squares();
        const auto is_in = [&](Bitboard squares) { return int{squares.contains(child.square)}; };
        return tuning::kSortedReplyCost * child.replies.count() +
               tuning::kSortedCornerReplyCost * (child.replies & kCorners).count() +
               tuning::kSortedFrontierCost * frontier.count() +
               tuning::kSortedOwnMoveCost * legal_moves(next.after_pass()).count() +
               tuning::kSortedEvenQuadrantCost * is_in(~odd) +
               tuning::kSortedCornerCost * is_in(kCorners) +
               tuning::kSortedXSquareCost * is_in(kXSquares) +
               tuning::kSortedCSquareCost * is_in(kCSquares);
    }

    Worker& worker_;
};

OUTFLANK_TARGET_END
