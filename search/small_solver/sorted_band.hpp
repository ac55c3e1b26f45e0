// The solver's middle band: moves go in the order of the guide or of their replies, and results are
// kept in the thread's own table. It is never selective, shared or interrupted.
#pragma once

#include <algorithm>

#include "eval/guide/proof_costs.hpp"
#include "search/small_solver/parity_band.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class SortedBand {
public:
    static constexpr int kMostEmpties = kMostRanked - 1;

    SortedBand(const GuideNet& guide, Worker& worker) : guide_{guide}, worker_{worker} {}

    /// `moves` are the mover's.
    Discs solve(Board board, Bitboard moves, Discs alpha) {
        const int empties = board.empties();
        assert(empties <= kMostEmpties);
        if (empties <= ParityBand<Rule>::kMostEmpties) {
            return ParityBand<Rule>::solve_any(worker_, board, moves, alpha);
        }
        return search<Outlook::Refutation>(board, moves, odd_quadrants(board), empties, alpha);
    }

private:
    template <Outlook Expected>
    [[gnu::noinline]] Discs search(Board board, Bitboard moves, Bitboard odd, int empties,
                                   Discs alpha) {
        worker_.count_nodes();
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(board.after_pass());
            if (replies.none()) return board.final_margin();
            return -search<opposite(Expected)>(board.after_pass(), replies, odd, empties,
                                               for_opponent(alpha));
        }
        LocalTable& table = worker_.local_table();
        LocalTable::Slot& slot = table.slot_for(board, empties);
        __builtin_prefetch(&slot);
        if (const Discs ceiling = stability_ceiling<Rule>(board, alpha); ceiling <= alpha) {
            return ceiling;
        }

        Children children;
        const int guided_from = Expected == Outlook::Refutation ? tuning::kGuidedEmpties
                                                                : tuning::kGuidedFailureEmpties;
        Ranking ranking = empties >= guided_from
                              ? rank_by_guide(board, moves, empties, alpha, children)
                              : rank_by_replies(board, moves, odd, children);
        // Only now, so that the slot has had time to arrive. Nine in ten hold something else.
        if (table.settles(slot, board, alpha)) return Discs{slot.bound};
        if (Expected == Outlook::Refutation && empties >= tuning::kLocalCutEmpties) {
            for (int place = moves.count() - 1; place >= 0; --place) {
                const Discs least = table.refutation_by(children.board_after(board, place), alpha);
                if (least > alpha) return least;
            }
        }
        if (is_routed(alpha)) {
            const Discs least = children.refutation_by_stability<Rule>(board, moves.count(), alpha);
            if (least > alpha) return least;
        }

        Discs best = margin_of<opposite(Expected)>(board, children, ranking.take_first(), odd,
                                                   empties, alpha);
        for (int left = moves.count() - 1; must_go_on(left > 0, best, alpha); --left) {
            best = std::max(best, margin_of<Outlook::Refutation>(
                                      board, children, ranking.take_next(), odd, empties, alpha));
        }
        table.store(slot, board, alpha, best);
        return best;
    }

    template <Outlook Expected>
    OUTFLANK_INLINE Discs margin_of(Board board, const Children& children, int place, Bitboard odd,
                                    int empties, Discs alpha) {
        constexpr int kNextBand = ParityBand<Rule>::kMostEmpties;
        const Board next = children.board_after(board, place);
        const Bitboard replies = children.replies[place];
        odd ^= quadrant_of(children.squares[place]);
        return empties - 1 == kNextBand
                   ? -ParityBand<Rule>::template solve<kNextBand, Expected>(
                         worker_, next, replies, odd, for_opponent(alpha))
                   : -search<Expected>(next, replies, odd, empties - 1, for_opponent(alpha));
    }

    OUTFLANK_INLINE static Ranking rank_by_replies(Board board, Bitboard moves, Bitboard odd,
                                                   Children& children) {
        const Bitboard isolated{~neighbours_of(board.empty_squares().bits())};
        return children.rank<Rule>(board, moves, [=](Square square, Board, Bitboard replies) {
            const auto on = [square](Bitboard set) {
                return static_cast<int>(set.contains(square));
            };
            return tuning::kSortedReplyCost * replies.count() +
                   tuning::kSortedCornerReplyCost * (replies & kCorners).count() +
                   tuning::kSortedEvenQuadrantCost * on(~odd) +
                   tuning::kSortedIsolatedCost * on(isolated) +
                   tuning::kSortedCornerCost * on(kCorners) +
                   tuning::kSortedXSquareCost * on(kXSquares);
        });
    }

    OUTFLANK_INLINE Ranking rank_by_guide(Board board, Bitboard moves, int empties, Discs alpha,
                                          Children& children) const {
        const ProofCosts costs{guide_, empties, alpha};
        return children.rank<Rule>(board, moves, [&costs](Square, Board next, Bitboard replies) {
            return costs.of(next, replies).count();
        });
    }

    const GuideNet& guide_;
    Worker& worker_;
};

OUTFLANK_TARGET_END
