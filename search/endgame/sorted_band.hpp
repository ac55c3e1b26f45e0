// The solver's middle band: moves that leave the fewest replies go first, and results are kept in
// the thread's own table. It is never selective, shared or interrupted.
#pragma once

#include <algorithm>
#include <array>

#include "engine/kernels/batch.hpp"
#include "search/endgame/parity_band.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class SortedBand {
public:
    explicit SortedBand(Worker& worker) : worker_{worker} {}

    /// `moves` are the mover's.
    Discs solve(Board board, Bitboard moves, Discs alpha) {
        assert(board.empties() <= kMostRanked);
        return descend(board, moves, odd_quadrants(board), board.empties(), alpha);
    }

private:
    struct alignas(64) Children {
        std::array<Bitboard, kMostRanked> placed;
        std::array<Bitboard, kMostRanked> flipped;
        std::array<Bitboard, kMostRanked> replies;
    };

    OUTFLANK_INLINE Discs descend(Board board, Bitboard moves, Bitboard odd, int empties,
                                  Discs alpha) {
        return empties < tuning::kSortEmpties
                   ? ParityBand<Rule>{worker_}.solve(board, moves, odd, empties, alpha)
                   : search(board, moves, odd, empties, alpha);
    }

    [[gnu::noinline]] Discs search(Board board, Bitboard moves, Bitboard odd, int empties,
                                   Discs alpha) {
        worker_.count_nodes();
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(board.after_pass());
            if (replies.none()) return board.final_margin();
            return -search(board.after_pass(), replies, odd, empties, for_opponent(alpha));
        }
        LocalTable& table = worker_.local_table();
        LocalTable::Entry& slot = table.slot_for(board);
        if (table.settles(slot, board, alpha)) return Discs{slot.bound};
        if (const Discs ceiling = stability_ceiling<Rule>(board, alpha); ceiling <= alpha) {
            return ceiling;
        }

        Children children;
        Ranking ranking = expand(board, moves, odd, children);
        Discs best = kNoMove;
        for (int left = moves.count(); left > 0 && best <= alpha; --left) {
            const int place = ranking.take_cheapest();
            const Square square = children.placed[place].first();
            best = std::max(best, -descend(board.after(square, children.flipped[place]),
                                           children.replies[place], odd ^ quadrant_of(square),
                                           empties - 1, for_opponent(alpha)));
        }
        table.store(slot, board, alpha, best);
        return best;
    }

    OUTFLANK_INLINE static Ranking expand(Board board, Bitboard moves, Bitboard odd,
                                          Children& children) {
        const Bitboard isolated = ~neighbours_of(board.empty_squares());
        const int count = moves.count();
        Ranking ranking{count};
        for (int first = 0;;) {
            const Batch placed = singles_of(moves);
            const Batch flipped = flips<Rule>(board, placed);
            const Batch own = placed | flipped | board.mover;
            const Batch theirs = flipped ^ board.opponent;
            const Batch replies = legal_moves(theirs, own);
            const Batch frontier = neighbours_of(own) & ~(own | theirs);
            store(placed, &children.placed[first]);
            store(flipped, &children.flipped[first]);
            store(replies, &children.replies[first]);
            ranking.set_costs(first,
                              count_times(replies, tuning::kSortedReplyCost) +
                                  count_times(replies & kCorners, tuning::kSortedCornerReplyCost) +
                                  count_times(frontier, tuning::kSortedFrontierCost) +
                                  any_times(placed & ~odd, tuning::kSortedEvenQuadrantCost) +
                                  any_times(placed & isolated, tuning::kSortedIsolatedCost) +
                                  any_times(placed & kCorners, tuning::kSortedCornerCost) +
                                  any_times(placed & kXSquares, tuning::kSortedXSquareCost));
            first += kBatchWidth;
            if (first >= count) return ranking;
            for (int done = 0; done < kBatchWidth; ++done) moves = moves.without_first();
        }
    }

    Worker& worker_;
};

OUTFLANK_TARGET_END
