// The search to a fixed depth, short of the end of the game.
#pragma once

#include <algorithm>
#include <optional>

#include "eval/evaluate.hpp"
#include "search/midgame/reductions.hpp"
#include "search/midgame/wipe_out_risk.hpp"
#include "search/move_list.hpp"
#include "search/parallel/siblings.hpp"
#include "search/tree_search.hpp"
#include "search/tuning.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class NegaScout {
public:
    NegaScout(const Context& context, Worker& worker) : context_{context}, worker_{worker} {}

    /// `moves` are the mover's, here and below.
    Score search(const Node& node, Bitboard moves, Window window, Draft draft) {
        if (draft.depth == Depth{0}) return static_value(node, moves);
        worker_.count_nodes();
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(node.board.after_pass());
            if (replies.none()) return to_score(node.board.final_margin());
            return -search(node.after_pass(), replies, -window, draft);
        }
        if (draft.depth > Depth{1}) return search_interior(node, moves, window, draft);
        if (may_prune(window, draft)) {
            if (const auto cut = probable_cut(node, moves, window, draft)) return *cut;
        }
        return search_last_ply(node, moves, window.beta);
    }

    Score static_value(const Node& node, Bitboard moves) {
        return worker_.values().value_of(node.board, [&] {
            worker_.count_nodes();
            return evaluate(context_.weights, node, moves);
        });
    }

    /// The static value of a move. The readings are brought up to date only if it is not known.
    OUTFLANK_INLINE Score value_of_move(const Node& node, Square square, Bitboard flipped) {
        return -worker_.values().value_of(node.board.after(square, flipped), [&] {
            worker_.count_nodes();
            const Node child{node, square, flipped};
            return evaluate(context_.weights, child, legal_moves(child.board));
        });
    }

    /// Multi-ProbCut: the end of the window that a shallow search says the deep one would pass.
    std::optional<Score> probable_cut(const Node& node, Bitboard moves, Window window,
                                      Draft draft) {
        const ProbCut::Probe probe = context_.probcut.probe_for(node.empties, draft);
        const Score guess = static_value(node, moves);
        if (guess > window.alpha ? mover_risks_wipe_out(node.board)
                                 : opponent_risks_wipe_out(node.board)) {
            return std::nullopt;
        }
        if (guess >= window.beta + probe.static_margin) return window.beta;
        if (guess <= window.alpha - probe.static_margin) return window.alpha;
        if (probe.depth == Depth{0}) return std::nullopt;

        // The static value says which of the two probes has a chance.
        const Draft shallow{probe.depth, draft.confidence};
        const Score lead = probe.margin * tuning::kProbeLeadPercent / 100;
        const Score high = window.beta + probe.margin;
        if (guess >= window.beta + lead && high < kBestEstimate &&
            search(node, moves, Window::above(high), shallow) > high) {
            return window.beta;
        }
        const Score low = window.alpha - probe.margin;
        if (guess <= window.alpha - lead && low > -kBestEstimate &&
            search(node, moves, Window::above(low), shallow) <= low) {
            return window.alpha;
        }
        return std::nullopt;
    }

private:
    static bool is_null(Window window) { return window.beta - window.alpha == kSmallestScore; }
    static bool may_prune(Window window, Draft draft) {
        return draft.confidence != Confidence::Certain && is_null(window);
    }

    Score search_last_ply(const Node& node, Bitboard moves, Score beta) {
        Score best = -kInfinity;
        for (const Square square : moves) {
            best = std::max(best, value_of_move(node, square, flips<Rule>(node.board, square)));
            if (best >= beta) break;
        }
        return best;
    }

    Score search_interior(const Node& node, Bitboard moves, Window window, Draft draft) {
        if (worker_.poll()) return window.alpha;
        Move hint = Move::pass();
        if (const std::optional<TableEntry> known = context_.table.probe(node.board)) {
            if (const std::optional<Score> score = known->settles(window, draft)) return *score;
            hint = known->move;
        }
        if (may_prune(window, draft)) {
            if (const auto cut = probable_cut(node, moves, window, draft)) return *cut;
        }

        // The hinted move usually refutes the node, and then the others need not even be listed.
        MoveList list;
        const auto list_the_rest = [&] { list_in_order(node, moves, list, window, draft); };
        const int move_count = moves.count();
        if (hint.is_pass()) {
            list_the_rest();
        } else {
            list.add<Rule>(node.board, hint.square());
            moves ^= Bitboard::of(hint.square());
        }
        const int split_size = draft.depth >= Depth{tuning::kSplitDepth} ? draft.depth.count() : 0;
        const Best best = search_siblings(
            worker_, move_count, {.size = split_size}, window,
            [&](Worker& worker, int rank, Window now) {
                return NegaScout{context_, worker}.scout(node, list[rank], rank, now, draft);
            },
            [&] {
                if (!hint.is_pass()) list_the_rest();
            });
        if (worker_.cancelled()) return window.alpha;
        context_.table.store(node.board,
                             TableEntry::of(best.score, window, draft, list[best.index].square));
        return best.score;
    }

    /// A later move is first only shown to be no better, perhaps by a shallower search, and is
    /// searched in full if it is.
    Score scout(const Node& parent, const Child& child, int rank, Window window, Draft draft) {
        const Node node{parent, child.square, child.flipped};
        const Draft below = draft.one_ply_less();
        if (rank > 0) {
            const Window test = -Window::above(window.alpha);
            const Score shortfall = window.alpha + static_value(node, child.replies);
            const Depth cut = reduction(draft, {rank, shortfall, !is_null(window)});
            if (cut > Depth{0} && !mover_risks_wipe_out(node.board)) {
                const Score bound =
                    -search(node, child.replies, test, {below.depth - cut, below.confidence});
                if (bound <= window.alpha) return bound;
            }
            const Score bound = -search(node, child.replies, test, below);
            if (bound <= window.alpha || bound >= window.beta) return bound;
        }
        return -search(node, child.replies, -window, below);
    }

    /// Adds the moves to the list, the most promising first.
    void list_in_order(const Node& node, Bitboard moves, MoveList& list, Window window,
                       Draft draft) {
        const int plies = draft.depth.count();
        const Draft look_ahead{Depth{std::max(plies - tuning::kMidgameLookAheadDepth + 4, 0) / 4},
                               draft.confidence};
        const Window range{-kInfinity, std::min(to_score(Discs{8}) - window.alpha, kInfinity)};
        const int listed = list.size();
        for (const Square square : moves) {
            Child& child = list.add<Rule>(node.board, square);
            if (plies > 2) context_.table.prefetch(node.board.after(square, child.flipped));
            const Node next{node, square, child.flipped};
            child.cost = tuning::kMidgameReplyCost * child.replies.count() +
                         search(next, child.replies, range, look_ahead).count();
        }
        list.sort(listed);
    }

    const Context& context_;
    Worker& worker_;
};

OUTFLANK_TARGET_END
