// The solver's first band, where a node is worth the shared table, the evaluator and other threads.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "search/endgame/deep_order.hpp"
#include "search/endgame/wave_launch.hpp"

OUTFLANK_TARGET_BEGIN

/// A bound, as in bounds.hpp. Even a selective search proves those that rest on no guess, and the
/// later passes find them in the table.
struct Verdict {
    Discs margin;
    bool is_proved = true;

    Verdict operator-() const { return {-margin, is_proved}; }
};

template <FlipRule Rule>
class DeepBand {
public:
    DeepBand(const Context& context, Worker& worker, Confidence confidence)
        : context_{context}, worker_{worker}, confidence_{confidence} {}

    /// `moves` are the mover's.
    Verdict solve(const Node& node, Bitboard moves, Discs alpha) {
        worker_.count_nodes();
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(node.board.after_pass());
            if (replies.none()) return {node.board.final_margin()};
            return -solve(node.after_pass(), replies, for_opponent(alpha));
        }
        if (worker_.poll()) return {alpha, false};
        if (const Discs ceiling = stability_ceiling<Rule>(node.board, alpha); ceiling <= alpha) {
            return {ceiling};
        }

        // A finding of any draft lends its move, but only one that covers this draft its bounds.
        const Window window = window_of(alpha);
        Draft draft{Depth{node.empties}, confidence_};
        Move hint = Move::pass();
        Choice choice{alpha};
        if (const std::optional<TableEntry> known = context_.table.probe(node.board)) {
            if (const auto answer = answer_from(*known, node.empties, alpha)) return *answer;
            if (known->draft.depth == draft.depth) {
                hint = known->move;
                choice.has_failed_before = known->upper <= window.alpha;
            }
        }
        if (confidence_ != Confidence::Certain) {
            NegaScout<Rule> midgame{context_, worker_};
            if (const auto cut = midgame.probable_cut(node, moves, window, draft)) {
                return {to_discs(*cut), false};
            }
        }

        if (const auto margin = solve_by_wave<Rule>(context_, worker_, node, moves, alpha)) {
            choice.best = {*margin};
        } else {
            search_moves(node, moves, hint, choice);
        }
        if (worker_.cancelled()) return {alpha, false};
        if (choice.best.is_proved) draft.confidence = Confidence::Certain;
        context_.table.store(
            node.board, TableEntry::of(to_score(choice.best.margin), window, draft, choice.move));
        return choice.best;
    }

private:
    /// The best of the moves so far. A refutation is proved if its own answer is, and a failure
    /// only if all the answers are.
    struct Choice {
        Discs alpha;
        Verdict best{kNoMove};
        Move move = Move::pass();
        /// In a more selective pass.
        bool has_failed_before = false;

        [[nodiscard]] bool refutes() const { return best.margin > alpha; }

        /// Not after a refutation.
        void consider(Verdict answer, Move other_move) {
            best.is_proved = answer.is_proved && (best.is_proved || answer.margin > alpha);
            if (answer.margin <= best.margin) return;
            best.margin = answer.margin;
            move = other_move;
        }
    };

    static Window window_of(Discs alpha) {
        return {to_score(alpha), to_score(alpha + kMarginStep)};
    }

    [[nodiscard]] std::optional<Verdict> answer_from(const TableEntry& known, int empties,
                                                     Discs alpha) const {
        const auto score = known.settles(window_of(alpha), {Depth{empties}, confidence_});
        if (!score) return std::nullopt;
        return Verdict{to_discs(*score), known.draft.confidence == Confidence::Certain};
    }

    void search_moves(const Node& node, Bitboard moves, Move hint, Choice& choice) {
        MoveList list;
        for (const Square square : moves) {
            const Child& child = list.add<Rule>(node.board, square);
            if (node.empties > tuning::kDeepEmpties) {
                context_.table.prefetch(node.board.after(square, child.flipped));
            }
        }
        if (node.empties > tuning::kDeepEmpties) {
            drop_known_children(node, list, choice);
        } else {
            recall_refutation(node, list, choice);
        }
        if (choice.refutes()) return;

        // The hinted move usually refutes the node, and then the others need no order.
        for (int i = 0; i < list.size(); ++i) {
            if (Move{list[i].square} != hint) continue;
            choice.consider(answer_to(node, list[i], choice.alpha), hint);
            if (choice.refutes() || worker_.cancelled()) return;
            list.remove(i);
        }
        if (list.size() == 0) return;
        sort_by_cost<Rule>(context_, worker_, node, moves, list, choice.alpha);
        search_in_order(node, list, sharing_of(node, moves, choice), choice);
    }

    /// Where every move is expected to fail, helpers need not wait for the first to do so.
    Sharing sharing_of(const Node& node, Bitboard moves, const Choice& choice) {
        if (node.empties < tuning::kSplitEmpties || !worker_.has_colleagues()) return {};
        const bool is_doomed = choice.has_failed_before ||
                               StaticValues<Rule>{context_.weights, worker_}.of(node, moves) <
                                   to_score(choice.alpha - Discs{tuning::kDoomedDiscs});
        return {.size = node.empties, .after = is_doomed ? 0 : 1};
    }

    void search_in_order(const Node& node, const MoveList& list, Sharing sharing, Choice& choice) {
        const Discs alpha = choice.alpha;
        std::array<bool, kSquareCount> is_guess{};
        const Best best = search_siblings(
            worker_, list.size(), sharing, window_of(alpha),
            [&](Worker& worker, int index, Window /*always the same*/) {
                const Verdict answer =
                    DeepBand{context_, worker, confidence_}.answer_to(node, list[index], alpha);
                is_guess[index] = !answer.is_proved;
                return to_score(answer.margin);
            },
            [] {});
        const Discs margin = to_discs(best.score);
        const bool rests_on_guess =
            margin > alpha ? is_guess[best.index] : is_guess != decltype(is_guess){};
        choice.consider({margin, !rests_on_guess}, list[best.index].square);
    }

    /// Enhanced transposition cut-off: children whose answer is in the table need no search, and
    /// one of them may refute the node.
    void drop_known_children(const Node& node, MoveList& list, Choice& choice) {
        for (int i = list.size() - 1; i >= 0 && !choice.refutes(); --i) {
            Child& child = list.begin()[i];
            const auto known = context_.table.probe(node.board.after(child.square, child.flipped));
            if (!known) continue;
            if (const auto reply =
                    answer_from(*known, node.empties - 1, for_opponent(choice.alpha))) {
                choice.consider(-*reply, child.square);
                list.remove(i);
            } else if (known->draft.depth == Depth{node.empties - 1}) {
                child.cost -= tuning::kDeepKnownMoveGain;
            }
        }
    }

    /// The same for children in the sorted band, whose answers are in the thread's own table.
    void recall_refutation(const Node& node, MoveList& list, Choice& choice) {
        for (const Child& child : list) {
            const Discs least = worker_.local_table().refutation_by(
                node.board.after(child.square, child.flipped), choice.alpha);
            if (least > choice.alpha) return choice.consider({least}, child.square);
        }
    }

    Verdict answer_to(const Node& parent, const Child& child, Discs alpha) {
        const Discs question = for_opponent(alpha);
        if (parent.empties > tuning::kDeepEmpties) {
            return -solve({parent, child.square, child.flipped}, child.replies, question);
        }
        // Below this band, only a wave needs the patterns read.
        if constexpr (Rule == Wave::kRule) {
            const auto margin = solve_by_wave<Rule>(
                context_, worker_, {parent, child.square, child.flipped}, child.replies, question);
            if (margin) return {-*margin};
        }
        const Board board = parent.board.after(child.square, child.flipped);
        return {
            -SortedBand<Rule>{context_.guide.light, worker_}.solve(board, child.replies, question)};
    }

    const Context& context_;
    Worker& worker_;
    Confidence confidence_;
};

OUTFLANK_TARGET_END
