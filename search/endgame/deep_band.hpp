// The solver's first band, where a node is worth the shared table, the evaluator and other threads.
#pragma once

#include <algorithm>
#include <optional>

#include "search/endgame/deep_order.hpp"
#include "search/endgame/sorted_band.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class DeepBand {
public:
    DeepBand(const Context& context, Worker& worker, Confidence confidence)
        : context_{context}, worker_{worker}, confidence_{confidence} {}

    /// `moves` are the mover's.
    Discs solve(const Node& node, Bitboard moves, Discs alpha) {
        worker_.count_nodes();
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(node.board.after_pass());
            if (replies.none()) return node.board.final_margin();
            return -solve(node.after_pass(), replies, for_opponent(alpha));
        }
        if (worker_.poll()) return alpha;
        if (const Discs ceiling = stability_ceiling<Rule>(node.board, alpha); ceiling <= alpha) {
            return ceiling;
        }

        // A finding of any draft lends its move, but only one that covers this draft its bounds.
        const Window window = window_of(alpha);
        const Draft draft = draft_at(node.empties);
        Move hint = Move::pass();
        if (const std::optional<Finding> known = context_.table.probe(node.board)) {
            if (const auto score = known->settles(window, draft)) return to_discs(*score);
            if (known->draft.depth == draft.depth) hint = known->move;
        }
        if (confidence_ != Confidence::Certain) {
            NegaScout<Rule> midgame{context_, worker_};
            if (const auto cut = midgame.probable_cut(node, moves, window, draft)) {
                return to_discs(*cut);
            }
        }

        const Choice choice = search_moves(node, moves, hint, alpha);
        if (worker_.cancelled()) return alpha;
        context_.table.store(node.board,
                             Finding::of(to_score(choice.margin), window, draft, choice.move));
        return choice.margin;
    }

private:
    struct Choice {
        Discs margin = kNoMove;
        Move move = Move::pass();

        void consider(Discs other_margin, Move other_move) {
            if (other_margin > margin) *this = {other_margin, other_move};
        }
    };

    static Window window_of(Discs alpha) {
        return {to_score(alpha), to_score(alpha + kMarginStep)};
    }
    [[nodiscard]] Draft draft_at(int empties) const { return {Depth{empties}, confidence_}; }

    Choice search_moves(const Node& node, Bitboard moves, Move hint, Discs alpha) {
        Choice choice;
        MoveList list;
        for (const Square square : moves) {
            const Child& child = list.add<Rule>(node.board, square);
            if (node.empties > tuning::kDeepEmpties) {
                context_.table.prefetch(node.board.after(square, child.flipped));
            }
        }
        if (node.empties >= tuning::kTranspositionCutEmpties) {
            drop_known_children(node, list, alpha, choice);
            if (choice.margin > alpha) return choice;
        }

        // The hinted move usually refutes the node, and then the others need no order.
        for (int i = 0; i < list.size(); ++i) {
            if (Move{list[i].square} != hint) continue;
            choice.consider(margin_of(node, list[i], alpha), hint);
            if (choice.margin > alpha || worker_.cancelled()) return choice;
            list.remove(i);
        }
        if (list.size() == 0) return choice;
        DeepOrder<Rule>{context_, worker_}.sort(node, moves, list, alpha);

        const int split_size = node.empties >= tuning::kSplitEmpties ? node.empties : 0;
        const Best best = search_siblings(
            worker_, list.size(), split_size, window_of(alpha),
            [&](Worker& worker, int index, Window /*always the same*/) {
                DeepBand band{context_, worker, confidence_};
                return to_score(band.margin_of(node, list[index], alpha));
            },
            [] {});
        choice.consider(to_discs(best.score), list[best.index].square);
        return choice;
    }

    /// Enhanced transposition cut-off: children whose answer is in the table need no search, and
    /// one of them may refute the node.
    void drop_known_children(const Node& node, MoveList& list, Discs alpha, Choice& choice) {
        for (int i = list.size() - 1; i >= 0 && choice.margin <= alpha; --i) {
            Child& child = list.begin()[i];
            const auto known = context_.table.probe(node.board.after(child.square, child.flipped));
            if (!known) continue;
            if (const auto reply = known->settles(-window_of(alpha), draft_at(node.empties - 1))) {
                choice.consider(-to_discs(*reply), child.square);
                list.remove(i);
            } else if (known->draft.depth == Depth{node.empties - 1}) {
                child.cost -= tuning::kDeepKnownMoveGain;
            }
        }
    }

    Discs margin_of(const Node& parent, const Child& child, Discs alpha) {
        if (parent.empties > tuning::kDeepEmpties) {
            return -solve({parent, child.square, child.flipped}, child.replies,
                          for_opponent(alpha));
        }
        return -SortedBand<Rule>{worker_}.solve(parent.board.after(child.square, child.flipped),
                                                child.replies, for_opponent(alpha));
    }

    const Context& context_;
    Worker& worker_;
    Confidence confidence_;
};

OUTFLANK_TARGET_END
