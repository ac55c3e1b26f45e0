// What the guide expects moves to cost, for the deep band's order.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "eval/guide/proof_costs.hpp"
#include "search/midgame/negascout.hpp"
#include "search/small_solver/bounds.hpp"

OUTFLANK_TARGET_BEGIN

/// For nodes at which the side that is to prove a margin above `alpha` has the move.
template <FlipRule Rule>
class ProofForecast {
public:
    ProofForecast(const Context& context, Worker& worker, Discs alpha)
        : context_{context}, worker_{worker}, alpha_{alpha} {}

    /// The least that refutes a node, with the odd margin between counted as a toss-up.
    [[nodiscard]] Score target() const { return to_score(alpha_ + Discs{1}); }

    /// Sorts by the board alone.
    void glance(const Node& node, MoveList& list) const {
        const ProofCosts costs{context_.guide.light, node.empties, alpha_};
        for (Child& child : list) {
            const Board next = node.board.after(child.square, child.flipped);
            worker_.values().prefetch(next);
            child.cost += costs.of(next, child.replies).count();
        }
        list.sort();
    }

    /// Sorts with the evaluator's help, which is dear, and so is asked only about the moves that
    /// could be the cheapest.
    void shortlist(const Node& node, MoveList& list) {
        glance(node, list);
        const ProofCosts costs{context_.guide.informed, node.empties, alpha_};
        int least = kDismissed;
        for (Child& child : list) {
            if (child.cost > least + tuning::kShortlistCost) {
                child.cost += kDismissed;
                continue;
            }
            const Board next = node.board.after(child.square, child.flipped);
            const Score surplus = StaticValues<Rule>{context_.weights, worker_}.of_move(
                                      node, child.square, child.flipped) -
                                  target();
            child.cost = costs.of(next, child.replies, surplus).count();
            least = std::min(least, child.cost);
        }
        list.sort();
    }

    /// Sorts with the help of a search of each move.
    void examine(const Node& node, MoveList& list, Depth depth) {
        const ProofCosts costs{context_.guide.informed, node.empties, alpha_};
        for (Child& child : list) {
            const Board next = node.board.after(child.square, child.flipped);
            const Score surplus = value_of(node, child, depth) - target();
            // The guide has learnt how far to trust a static value, and a search deserves more.
            child.cost +=
                costs.of(next, child.replies, surplus).count() -
                tuning::kTrustPerPly * depth.count() * surplus.count() / (4 * kUnitsPerDisc);
        }
        list.sort();
    }

    /// Takes a sorted list, and sorts its cheapest moves again by adding up the proofs against each
    /// reply, for so many more of the prover's turns.
    void foresee(const Node& node, MoveList& list, int turns) {
        if (list[1].cost > list[0].cost + tuning::kForeseenCost) return;
        revise(node, list, tuning::kForeseenCost, turns);
    }

private:
    /// Added to the costs of moves that are not worth a closer look.
    static constexpr int kDismissed = 1 << 16;
    /// What the guide leaves out of a cost grows so much with two empties.
    static constexpr int kCostOfTurn = 133;

    void revise(const Node& node, MoveList& list, int breadth, int turns) {
        const int limit = list[0].cost + breadth;
        for (Child& child : list) {
            if (child.cost > limit) {
                child.cost += kDismissed;
            } else if (child.replies.any()) {
                const int foreseen =
                    cost_of_replies({node, child.square, child.flipped}, child, turns);
                child.cost += (foreseen - child.cost) * tuning::kForesightPercent / 100;
            }
        }
        list.sort();
    }

    Score value_of(const Node& parent, const Child& child, Depth depth) {
        const Window range{
            std::max(target() - to_score(Discs{tuning::kLookAheadBelow}), -kInfinity),
            std::min(target() + to_score(Discs{tuning::kLookAheadAbove}), kInfinity)};
        return -NegaScout<Rule>{context_, worker_}.search(
            {parent, child.square, child.flipped}, child.replies, -range, {depth, Confidence::P73});
    }

    int cost_of_replies(const Node& node, const Child& child, int turns) {
        std::uint64_t work = 1;
        for (const Square reply : child.replies) {
            const Node next{node, reply, flips<Rule>(node.board, reply)};
            if (is_proved(next)) continue;
            MoveList list;
            for (const Square square : legal_moves(next.board)) list.add<Rule>(next.board, square);
            if (list.size() == 0) {
                work += work_of(child.cost + kCostPerDoubling);  // the prover must pass
                continue;
            }
            shortlist(next, list);
            if (turns > 1) revise(next, list, tuning::kForeseenInnerCost, turns - 1);
            work += work_of(list[0].cost);
        }
        return cost_of(work) - kCostOfTurn;
    }

    [[nodiscard]] bool is_proved(const Node& node) const {
        const std::optional<TableEntry> known = context_.table.probe(node.board);
        return known && known->draft == Draft{Depth{node.empties}, Confidence::Certain} &&
               known->lower > target();
    }

    // Powers of two and their inverse, with straight lines between. Being in integers, they are the
    // same on every CPU path.
    static constexpr int kLeastCost = -16 * kCostPerDoubling;

    static std::uint64_t work_of(int cost) {
        const int above = std::clamp(cost, kLeastCost, -kLeastCost) - kLeastCost;
        const std::uint64_t fraction = kCostPerDoubling + above % kCostPerDoubling;
        return fraction << (above / kCostPerDoubling);
    }

    static int cost_of(std::uint64_t work) {
        const int doublings = static_cast<int>(std::bit_width(work / kCostPerDoubling / 2));
        return kLeastCost + (doublings - 1) * kCostPerDoubling +
               static_cast<int>(work >> doublings);
    }

    const Context& context_;
    Worker& worker_;
    Discs alpha_;
};

OUTFLANK_TARGET_END
