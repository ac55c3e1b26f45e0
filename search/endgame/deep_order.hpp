// Move ordering for the solver's deep band. The aim is not the best move but the cheapest proof: a
// move that is good enough and leaves few replies.
#pragma once

#include <algorithm>

#include "search/endgame/bounds.hpp"
#include "search/midgame/negascout.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class DeepOrder {
public:
    DeepOrder(const Context& context, Worker& worker) : context_{context}, worker_{worker} {}

    /// Adds to each child's cost, and sorts the list.
    void sort(const Node& node, Bitboard moves, MoveList& list, Discs alpha) {
        if (list.size() < 2) return;
        const Score target = to_score(alpha + Discs{1});
        const bool hopeless = NegaScout<Rule>{context_, worker_}.static_value(node, moves) <
                              target - to_score(Discs{tuning::kHopelessDiscs});
        const Depth depth = hopeless ? Depth{0} : look_ahead(node.empties);
        for (Child& child : list) {
            child.cost += cost_of_replies(node.board, child);
            if (hopeless && node.empties < tuning::kLookAheadEmpties) continue;
            child.cost += cost_of_value(value_of(node, child, target, depth) - target, depth);
        }
        list.sort();
    }

private:
    static Depth look_ahead(int empties) {
        if (empties < tuning::kLookAheadEmpties) return Depth{0};
        return Depth{1 + (empties - tuning::kLookAheadEmpties) / tuning::kEmptiesPerLookAhead};
    }

    Score value_of(const Node& parent, const Child& child, Score target, Depth depth) {
        const Node node{parent, child.square, child.flipped};
        const Window range{std::max(target - to_score(Discs{tuning::kLookAheadBelow}), -kInfinity),
                           std::min(target + to_score(Discs{tuning::kLookAheadAbove}), kInfinity)};
        return -NegaScout<Rule>{context_, worker_}.search(node, child.replies, -range,
                                                          {depth, Confidence::P73});
    }

    /// A proof grows with the replies, though less with each one.
    static int cost_of_replies(Board board, const Child& child) {
        const Board next = board.after(child.square, child.flipped);
        const Bitboard frontier = neighbours_of(next.opponent) & next.empty_squares();
        const int replies = child.replies.count();
        return 4 * tuning::kDeepReplyCost * replies / (replies + 2 * tuning::kDeepReplyOffset) +
               tuning::kDeepCornerReplyCost * (child.replies & kCorners).count() +
               tuning::kDeepFrontierCost * frontier.count();
    }

    static int cost_of_value(Score surplus, Depth depth) {
        const int per_disc =
            (surplus < Score{0} ? tuning::kDeepShortfallCost : tuning::kDeepSurplusGain) +
            tuning::kDeepLookAheadGain * depth.count();
        return -per_disc * surplus.count() / kUnitsPerDisc;
    }

    const Context& context_;
    Worker& worker_;
};

OUTFLANK_TARGET_END
