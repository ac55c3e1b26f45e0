// The search to a fixed depth, short of the end of the game.
#pragma once

#include <algorithm>
#include <optional>

#include "search/midgame/reductions.hpp"
#include "search/midgame/solved_leaves.hpp"
#include "search/midgame/static_values.hpp"
#include "search/midgame/wipe_out_risk.hpp"
#include "search/move_list.hpp"
#include "search/parallel/siblings.hpp"
#include "search/solver_reach.hpp"
#include "search/tree_search.hpp"
#include "search/tuning.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class NegaScout {
public:
    NegaScout(const Context& context, Worker& worker) : context_{context}, worker_{worker} {}

    /// `moves` are the mover's, here and below.
    Score search(const Node& node, Bitboard moves, Window window, Draft draft) {
        if (draft.depth == Depth{0}) return values().of(node, moves);
        worker_.count_nodes();
        if (moves.none()) [[unlikely]] {
            const Bitboard replies = legal_moves(node.board.after_pass());
            if (replies.none()) return to_score(node.board.final_margin());
            return -search(node.after_pass(), replies, -window, draft);
        }
        if (is_worth_solving(node.empties, draft)) return cut_or_solve(node, moves, window, draft);
        if (draft.depth > Depth{1}) return search_interior(node, moves, window, draft);
        if (may_prune(draft)) {
            if (const auto cut = probable_cut(node, moves, window, draft)) return *cut;
        }
        return values().find_move(node, moves, window.beta).value;
    }

    /// Multi-ProbCut: the end of the window that a shallow search says the deep one would pass.
    std::optional<Score> probable_cut(const Node& node, Bitboard moves, Window window,
                                      Draft draft) {
        const ProbCut::Probe probe = context_.probcut.probe_for(node.empties, draft);
        const Score guess = values().of(node, moves);
        if (guess > window.alpha ? mover_risks_wipe_out(node.board)
                                 : opponent_risks_wipe_out(node.board)) {
            return std::nullopt;
        }
        const Window evident = probe.static_margins.around(window);
        if (guess >= evident.beta) return window.beta;
        if (guess <= evident.alpha) return window.alpha;
        if (probe.depth == Depth{0}) return std::nullopt;

        // The static value says which of the two probes has a chance.
        const Draft shallow{probe.depth, draft.confidence};
        const Score low = window.alpha - probe.margin;
        const Score high = window.beta + probe.margin;
        if (guess >= window.beta + probe.lead && high < kBestEstimate &&
            search(node, moves, Window::above(high), shallow) > high) {
            return window.beta;
        }
        if (guess <= window.alpha - probe.lead && low > -kBestEstimate &&
            search(node, moves, Window::above(low), shallow) <= low) {
            return window.alpha;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] StaticValues<Rule> values() const { return {context_.weights, worker_}; }

    static bool is_null(Window window) { return window.beta - window.alpha == kSmallestScore; }
    static bool may_prune(Draft draft) { return draft.confidence != Confidence::Certain; }

    /// With no refutation known, all moves are likely to be needed. The first is then most of the
    /// work, since the rest are reduced, so helpers do not wait for it.
    static Sharing sharing_of(Window window, Draft draft, Move hint) {
        if (draft.depth < Depth{tuning::kSplitDepth}) return {};
        return {.size = draft.depth.count(), .after = hint.is_pass() && is_null(window) ? 0 : 1};
    }

    Score cut_or_solve(const Node& node, Bitboard moves, Window window, Draft draft) {
        if (worker_.poll()) return window.alpha;
        // So shallow a draft has no probe, and cuts by the static value alone.
        const Draft glance{Depth{2}, draft.confidence};
        if (const auto cut = probable_cut(node, moves, window, glance)) return *cut;
        return solve_leaf<Rule>(context_, worker_, node.board, moves, window);
    }

    Score search_interior(const Node& node, Bitboard moves, Window window, Draft draft) {
        if (worker_.poll()) return window.alpha;
        // Near a wipe-out nothing is pruned, so searching for more than one would be very slow.
        if (window.beta <= -to_score(kWipeOut)) return -to_score(kWipeOut);
        if (window.alpha >= to_score(kWipeOut)) return to_score(kWipeOut);
        Move hint = Move::pass();
        if (const std::optional<TableEntry> known = context_.table.probe(node.board)) {
            if (const std::optional<Score> score = known->settles(window, draft)) return *score;
            hint = known->move;
        }
        if (may_prune(draft)) {
            if (const auto cut = probable_cut(node, moves, window, draft)) return *cut;
        }

        if (hint.is_pass() && draft.depth == Depth{2} && is_null(window)) {
            // So near the leaves, evaluating all the moves would cost more than their order gains.
            const Score enough = window.beta + Score{tuning::kEvidentRefutation};
            const auto found = values().find_move(node, moves, enough);
            if (found.value >= enough) hint = found.square;
        }

        // The hinted move usually refutes the node, and then the others need not even be listed.
        MoveList list;
        const auto list_the_rest = [&] { list_in_order(node, moves, list, window, draft); };
        const int move_count = moves.count();
        if (hint.is_pass()) {
            list_the_rest();
            if (list.size() == 0) return window.alpha;
        } else {
            list.add<Rule>(node.board, hint.square());
            moves ^= Bitboard::of(hint.square());
        }
        const Best best = search_siblings(
            worker_, move_count, sharing_of(window, draft, hint), window,
            [&](Worker& worker, int rank, Window now) {
                if (rank >= list.size()) return now.alpha;
                return NegaScout{context_, worker}.scout(node, list[rank], rank, now, draft);
            },
            [&] {
                if (!hint.is_pass()) list_the_rest();
            });
        if (worker_.cancelled()) return window.alpha;
        const Move move = best.index < list.size() ? list[best.index].square : Move::pass();
        context_.table.store(node.board, TableEntry::of(best.score, window, draft, move));
        return best.score;
    }

    /// A later move is first only shown to be no better, perhaps by a shallower search, and is
    /// searched in full if it is.
    Score scout(const Node& parent, const Child& child, int rank, Window window, Draft draft) {
        const Node node{parent, child.square, child.flipped};
        const Draft below = draft.one_ply_less();
        if (rank > 0) {
            if (const auto bound = dismissal(node, child.replies, rank, window, draft))
                return *bound;
            const Score bound = -search(node, child.replies, -Window::above(window.alpha), below);
            if (bound <= window.alpha || bound >= window.beta) return bound;
        }
        return -search(node, child.replies, -window, below);
    }

    /// A bound for the move that led to `node`, if a reduced search shows it to be too poor. The
    /// window and the draft are its parent's.
    std::optional<Score> dismissal(const Node& node, Bitboard replies, int rank, Window window,
                                   Draft draft) {
        if (!may_reduce(draft)) return std::nullopt;
        const Reduction cut =
            reduction(draft, {.rank = rank,
                              .shortfall = window.alpha + values().of(node, replies),
                              .static_error = context_.probcut.static_error(node.empties),
                              .replies = replies.count(),
                              .is_on_pv = !is_null(window)});
        const Score low = window.alpha - cut.margin;
        if (cut.plies == Depth{0} || low <= -kBestEstimate || mover_risks_wipe_out(node.board)) {
            return std::nullopt;
        }
        const Draft reduced = draft.one_ply_less().reduced_by(cut.plies);
        const Score bound = -search(node, replies, -Window::above(low), reduced);
        return bound <= low ? std::optional{bound} : std::nullopt;
    }

    /// A move of this static value or less is not worth a search.
    [[nodiscard]] Score hopeless_value(const Node& node, Score alpha, Draft draft) const {
        if (!may_prune(draft)) return -kInfinity;
        const ProbCut::Probe reply =
            context_.probcut.probe_for(node.empties - 1, draft.one_ply_less());
        return alpha - reply.static_margins.above * tuning::kHopelessMovePercent / 100;
    }

    /// Adds the moves to the list, the most promising first, and leaves out the hopeless ones.
    void list_in_order(const Node& node, Bitboard moves, MoveList& list, Window window,
                       Draft draft) {
        const Score hopeless = hopeless_value(node, window.alpha, draft);
        const int plies = draft.depth.count();
        const Draft look_ahead{Depth{std::max(plies - tuning::kMidgameLookAheadDepth + 4, 0) / 4},
                               draft.confidence};
        const Window range{-kInfinity, std::min(to_score(Discs{8}) - window.alpha, kInfinity)};
        const int listed = list.size();
        const FlipsBySquare all_flips =
            flips_of_each<Rule>(node.board, moves, [&](Square square, Bitboard flipped) {
                values().prefetch_move(node, square, flipped);
            });
        for (const Square square : moves) {
            const Bitboard flipped = all_flips[square.index()];
            const Board next = node.board.after(square, flipped);
            Score value = values().of_move(node, square, flipped);
            if (value <= hopeless && !mover_risks_wipe_out(next)) continue;
            if (plies > 2) context_.table.prefetch(next);
            Child& child = list.add(node.board, square, flipped);
            if (look_ahead.depth > Depth{0}) {
                value = -search({node, square, flipped}, child.replies, range, look_ahead);
            }
            child.cost = tuning::kMidgameReplyCost * child.replies.count() - value.count();
        }
        list.sort(listed);
    }

    const Context& context_;
    Worker& worker_;
};

OUTFLANK_TARGET_END
