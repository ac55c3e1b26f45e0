// The search to a fixed depth, short of the end of the game.
#pragma once

#include <algorithm>
#include <optional>

#include "eval/evaluate.hpp"
#include "search/move_list.hpp"
#include "search/parallel/siblings.hpp"
#include "search/tree_search.hpp"
#include "search/tuning.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class NegaScout {
public:
    NegaScout(const Context& context, Worker& worker) : context_{context}, worker_{worker} {}

    /// `moves` are the mover's.
    Score search(const Node& node, Bitboard moves, Window window, Draft draft) {
        worker_.count_nodes();
        if (draft.depth == Depth{0}) return evaluate(context_.weights, node, moves);
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(node.board.after_pass());
            if (replies.none()) return to_score(node.board.final_margin());
            return -search(node.after_pass(), replies, -window, draft);
        }
        if (draft.depth == Depth{1}) return search_last_ply(node, moves, window.beta);
        return search_interior(node, moves, window, draft);
    }

    /// Multi-ProbCut: the end of the window that a shallow search says the deep one would pass.
    std::optional<Score> probable_cut(const Node& node, Bitboard moves, Window window,
                                      Draft draft) {
        const ProbCut::Probe probe = context_.probcut.probe_for(node.empties, draft);
        const Draft shallow{probe.depth, draft.confidence};
        // The static value says which of the two probes has a chance.
        const Score guess = evaluate(context_.weights, node, moves);
        const Score high = window.beta + probe.margin;
        if (guess >= window.beta && high < kBestEstimate &&
            search(node, moves, Window::above(high), shallow) > high) {
            return window.beta;
        }
        const Score low = window.alpha - probe.margin;
        if (guess <= window.alpha && low > -kBestEstimate &&
            search(node, moves, Window::above(low), shallow) <= low) {
            return window.alpha;
        }
        return std::nullopt;
    }

private:
    Score search_last_ply(const Node& node, Bitboard moves, Score beta) {
        Score best = -kInfinity;
        for (const Square square : moves) {
            worker_.count_nodes();
            const Node child{node, square, flips<Rule>(node.board, square)};
            best = std::max(best, -evaluate(context_.weights, child, legal_moves(child.board)));
            if (best >= beta) break;
        }
        return best;
    }

    Score search_interior(const Node& node, Bitboard moves, Window window, Draft draft) {
        if (worker_.poll()) return window.alpha;
        // Too shallow to be pruned, so as good as certain.
        if (draft.depth < Depth{tuning::kProbCutDepth}) draft.confidence = Confidence::Certain;

        Move hint = Move::pass();
        if (const std::optional<Finding> known = context_.table.probe(node.board)) {
            if (const std::optional<Score> score = known->settles(window, draft)) return *score;
            hint = known->move;
        }
        if (draft.confidence != Confidence::Certain && is_null(window)) {
            if (const std::optional<Score> cut = probable_cut(node, moves, window, draft))
                return *cut;
        }

        MoveList list;
        for (const Square square : moves) list.add<Rule>(node.board, square);
        order(node, list, hint, window, draft);

        const int split_size = draft.depth >= Depth{tuning::kSplitDepth} ? draft.depth.count() : 0;
        const Best best = search_siblings(
            worker_, list.size(), split_size, window, [&](Worker& worker, int index, Window now) {
                return NegaScout{context_, worker}.scout(node, list[index], now, draft, index == 0);
            });
        if (worker_.cancelled()) return window.alpha;
        context_.table.store(node.board,
                             Finding::of(best.score, window, draft, list[best.index].square));
        return best.score;
    }

    /// A later move is first only shown to be no better, and searched in full if it is.
    Score scout(const Node& parent, const Child& child, Window window, Draft draft, bool is_first) {
        const Node node{parent, child.square, child.flipped};
        const Draft below = draft.one_ply_less();
        if (!is_first && !is_null(window)) {
            const Score bound = -search(node, child.replies, -Window::above(window.alpha), below);
            if (bound <= window.alpha || bound >= window.beta) return bound;
        }
        return -search(node, child.replies, -window, below);
    }

    void order(const Node& node, MoveList& list, Move hint, Window window, Draft draft) {
        const int plies = draft.depth.count();
        const Draft look_ahead{Depth{plies < tuning::kMidgameLookAheadDepth ? 0 : plies / 4 - 1},
                               draft.confidence};
        const Window range{-kInfinity, std::min(to_score(Discs{8}) - window.alpha, kInfinity)};
        for (Child& child : list) {
            if (plies > 2) context_.table.prefetch(node.board.after(child.square, child.flipped));
            child.cost = tuning::kMidgameReplyCost * child.replies.count();
            if (Move{child.square} == hint) {
                child.cost = kSearchFirst;
            } else if (list.size() > 1) {
                const Node next{node, child.square, child.flipped};
                child.cost += search(next, child.replies, range, look_ahead).count();
            }
        }
        list.sort();
    }

    static bool is_null(Window window) { return window.beta - window.alpha == kSmallestScore; }

    const Context& context_;
    Worker& worker_;
};

OUTFLANK_TARGET_END
