// Most of an exact proof lies where one side, the prover, is far ahead of what it needs, and its
// first choice of move hardly ever fails. A wave takes that for granted: it builds the tree of all
// the defender's replies and one move against each, level by level, until the prover has enough
// stable discs. With no result to wait for, whole batches of positions go through the same
// instructions. The few lines that end otherwise are gaps, which an ordinary search then mends.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "search/endgame/wave_moves.hpp"
#include "search/small_solver/sorted_band.hpp"

OUTFLANK_TARGET_BEGIN

class Wave {
public:
    /// Under the chain rule few discs are stable and no lead is safe, and waves are slower.
    static constexpr FlipRule kRule = FlipRule::Lines;

    /// The question is whether the prover's margin is above `alpha`.
    Wave(const GuideNet& guide, Worker& worker, Discs alpha)
        : guide_{guide}, worker_{worker}, tree_{worker.wave_tree()}, alpha_{alpha} {}

    /// The exact answer for a board with the defender to move. With no `replies` it passes. After a
    /// reply, the sorted band must be able to solve the board.
    [[nodiscard]] bool proves(Board board, Bitboard replies) {
        tree_.prover[kRoot] = board.opponent;
        tree_.defender[kRoot] = board.mover;
        tree_.stable[kRoot] = stable_opponent_discs<kRule>(board);
        tree_.next_replies[kRoot] = replies;
        tree_.open[0] = kRoot;
        // Lines with passes have more empties than their level.
        int empties = board.empties() - static_cast<int>(replies.any());
        for (int turns = std::max(replies.count(), 1); turns > 0; empties -= 2) {
            const int first = size_;
            branch(turns);
            if (empties >= tuning::kWaveGuidedEmpties) {
                WaveMoves<true>::play(tree_, first, size_, guide_, alpha_);
            } else {
                WaveMoves<false>::play(tree_, first, size_, guide_, alpha_);
            }
            turns = sift(first, empties);
        }
        worker_.count_nodes(size_ - 1);  // a turn takes about as long as a node of the other bands
        if (gap_count_ == 0) return true;
        spread_doubt();
        return mend_replies_to(kRoot);
    }

private:
    using Turn = WaveTree::Turn;
    using Doubt = WaveTree::Doubt;
    using State = WaveTree::State;
    static constexpr Turn kRoot = 0;

    /// Adds so many turns: one for each reply to the open ones. One loop serves all of those,
    /// because the end of a loop for each would often be mispredicted.
    [[gnu::noinline]] void branch(int turns) {
        WaveTree& tree = tree_;
        const Turn* open = tree.open.data();
        Bitboard rest = kAllSquares;
        for (int turn = std::exchange(size_, size_ + turns), end = size_; turn < end; ++turn) {
            const Turn parent = *open;
            rest &= tree.next_replies[parent];
            const Bitboard later = rest.without_first();
            tree.prover[turn] = tree.prover[parent];
            tree.defender[turn] = tree.defender[parent];
            tree.stable[turn] = tree.stable[parent];
            tree.reply[turn] = rest ^ later;
            tree.parent[turn] = parent;
            const std::uint64_t is_last = later.none() ? 1 : 0;
            open += is_last;
            rest = later | Bitboard{-is_last};
        }
    }

    /// Lists the turns from `first` on that need more of a proof, and counts the replies to them.
    [[gnu::noinline]] int sift(int first, int empties) {
        WaveTree& tree = tree_;
        const int too_few = most_discs_within(alpha_);
        int open = 0;
        for (int turn = first, end = size_; turn < end; ++turn) {
            tree.open[open] = static_cast<Turn>(turn);
            open += static_cast<int>(tree.stable[turn].count() <= too_few);
        }
        if (empties >= tuning::kWaveTableEmpties) open = drop_known(open);

        int kept = 0;
        int replies = 0;
        for (const Turn turn : std::span{tree.open}.first(open)) {
            const int count = std::max(tree.next_replies[turn].count(), 1);
            const bool is_over = (tree.move[turn] | tree.next_replies[turn]).none();
            if (is_over || size_ + replies + count > WaveTree::kMostTurns) [[unlikely]] {
                tree.gaps[gap_count_++] = turn;
                continue;
            }
            tree.open[kept++] = turn;
            replies += count;
        }
        return replies;
    }

    /// The others go into the table as if they were proved, so that their transpositions are
    /// dropped too. `spread_doubt` takes out the false ones before any search can see them.
    OUTFLANK_INLINE int drop_known(int open) {
        WaveTree& tree = tree_;
        LocalTable& table = worker_.local_table();
        const Discs bound = for_opponent(alpha_);
        int kept = 0;
        int loans = loan_count_;
        for (const Turn turn : std::span{tree.open}.first(open)) {
            const LocalTable::Promise promise = table.promise(tree.board_after(turn), bound, turn);
            tree.open[kept] = turn;
            tree.loans[loans] = {turn, promise.maker};
            kept += static_cast<int>(promise.is_new);
            loans += static_cast<int>(!promise.is_new);
        }
        loan_count_ = loans;
        return kept;
    }

    /// From the gaps to the turns above them, and to those that borrowed from any of these.
    void spread_doubt() {
        std::fill_n(tree_.doubts.begin(), size_, Doubt{});
        tree_.doubts[kRoot].state = State::InDoubt;
        while (gap_count_ > 0) doubt(tree_.gaps[--gap_count_]);
        for (bool has_spread = true; std::exchange(has_spread, false);) {
            for (int i = loan_count_ - 1; i >= 0; --i) {
                const auto [borrower, lender] = tree_.loans[i];
                if (lender >= size_ || !is_in_doubt(lender) || is_in_doubt(borrower)) continue;
                // The lender may also be of an earlier wave, whose entries are sound.
                if (tree_.board_after(lender) != tree_.board_after(borrower)) continue;
                doubt(borrower);
                tree_.doubts[borrower].proof_at = lender;
                has_spread = true;
            }
        }
    }

    [[nodiscard]] bool is_in_doubt(Turn turn) const {
        return tree_.doubts[turn].state == State::InDoubt;
    }

    void doubt(Turn turn) {
        for (; !is_in_doubt(turn); turn = tree_.parent[turn]) {
            worker_.local_table().revoke(tree_.board_after(turn));
            Doubt& doubt = tree_.doubts[turn];
            doubt.state = State::InDoubt;
            doubt.proof_at = turn;
            doubt.sibling = std::exchange(tree_.doubts[tree_.parent[turn]].child, turn);
        }
    }

    /// Whether the prover has an answer to each of the replies that are in doubt.
    bool mend_replies_to(Turn parent) {
        Doubt& doubt = tree_.doubts[parent];
        if (doubt.state != State::InDoubt) return doubt.state == State::Proved;
        Turn turn = doubt.child;
        while (turn != kRoot && mend(turn)) turn = tree_.doubts[turn].sibling;
        const bool is_proved = turn == kRoot;
        doubt.state = is_proved ? State::Proved : State::Refuted;
        const Board board = tree_.board_after(parent);
        const Discs question = for_opponent(alpha_);
        LocalTable& table = worker_.local_table();
        table.store(table.slot_for(board, board.empties()), board, question,
                    is_proved ? question : question + kMarginStep);
        return is_proved;
    }

    bool mend(Turn turn) {
        const Turn proof_at = tree_.doubts[turn].proof_at;
        const bool has_replies = tree_.doubts[proof_at].child != kRoot;
        if (has_replies && mend_replies_to(proof_at)) return true;

        const Board before = tree_.board_after(tree_.parent[turn]);
        const Bitboard reply = tree_.reply[turn];
        const Board board = reply.any() ? play<kRule>(before, reply.first()) : before.after_pass();
        const Bitboard moves = legal_moves(board);
        if (has_replies && moves == tree_.move[turn]) return false;
        return SortedBand<kRule>{guide_, worker_}.solve(board, moves, alpha_) > alpha_;
    }

    const GuideNet& guide_;
    Worker& worker_;
    WaveTree& tree_;
    Discs alpha_;
    int size_ = 1;
    int gap_count_ = 0;
    int loan_count_ = 0;
};

OUTFLANK_TARGET_END
