// Plays a wave's turns, a batch at a time: the defender's reply is given, and the prover's move is
// the one that promises the smallest proof. No position's choice depends on the others of its
// batch, so all CPU paths build the same tree.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/kernels/batch_stability.hpp"
#include "engine/kernels/ranking.hpp"
#include "eval/guide/proof_costs.hpp"
#include "search/endgame/bounds.hpp"
#include "search/tables/wave_tree.hpp"
#include "search/tuning.hpp"

OUTFLANK_TARGET_BEGIN

template <bool IsGuided>
class WaveMoves {
public:
    /// Plays the turns from `first` up to `end`, in which the prover wants a margin above `alpha`.
    [[gnu::noinline]] static void play(WaveTree& tree, int first, int end, const GuideNet& guide,
                                       Discs alpha) {
        static_assert(kBatchWidth <= WaveTree::kSpare);
        store(Batch{}, tree.prover[end]);  // so that the places left over have no moves
        for (int turn = first; turn < end; turn += kBatchWidth) {
            const Batch prover = load_batch(tree.prover[turn]);
            const Batch defender = load_batch(tree.defender[turn]);
            const Batch reply = load_batch(tree.reply[turn]);
            const Batch lost = BatchMoves{defender, prover}.flips(reply);
            store(prover ^ lost, tree.prover[turn]);
            store(defender | lost | reply, tree.defender[turn]);
        }
        for (int turn = first; turn < end; turn += kBatchWidth) {
            const WaveMoves node{tree, turn, alpha};
            const Option best = IsGuided ? node.choose_with(guide) : node.choose();
            store(best.prover, tree.prover[turn]);
            store(node.defender_ & ~best.prover, tree.defender[turn]);
            store(best.stable, tree.stable[turn]);
            store(best.prover & node.empty_, tree.move[turn]);
            store(best.replies, tree.next_replies[turn]);
        }
    }

private:
    /// Beyond what even a damaged guide can add: a pass must never win against a move.
    static constexpr std::int64_t kCostOfNoMove = std::int64_t{1} << 40;
    static constexpr std::int64_t kCostOfProof = -kCostOfNoMove;

    /// A move, by what it leads to.
    struct Option {
        Batch prover;
        Batch stable;
        Batch replies;
        Counts cost;

        OUTFLANK_INLINE void keep_cheaper(const Option& other) {
            const auto is_cheaper = other.cost < cost;
            prover = is_cheaper ? other.prover : prover;
            stable = is_cheaper ? other.stable : stable;
            replies = is_cheaper ? other.replies : replies;
            cost = is_cheaper ? other.cost : cost;
        }
    };

    OUTFLANK_INLINE WaveMoves(const WaveTree& tree, int turn, Discs alpha)
        : prover_{load_batch(tree.prover[turn])},
          defender_{load_batch(tree.defender[turn])},
          moves_{prover_, defender_},
          empty_{~(prover_ | defender_)},
          isolated_or_corner_{~neighbours_of(empty_) | kCorners.bits()},
          shelter_{empty_},
          stable_{load_batch(tree.stable[turn])},
          alpha_{alpha} {}

    /// Where there is no move, the first option is a pass.
    [[nodiscard]] OUTFLANK_INLINE Option choose() const {
        Batch moves = moves_.legal();
        Option best{.cost = Counts{} + 2 * kCostOfNoMove};
        do {
            best.keep_cheaper(option_for(first_of(moves)));
            moves &= moves - 1;
            moves = best.cost == kCostOfProof ? Batch{} : moves;
        } while (is_any(moves));
        return best;
    }

    /// The guide looks at one move at a time, and so only at those that are close.
    [[nodiscard]] OUTFLANK_INLINE Option choose_with(const GuideNet& guide) const {
        std::array<Option, kMostRanked> options;
        Batch moves = moves_.legal();
        Counts least = Counts{} + kCostOfNoMove;
        int listed = 0;
        do {
            const Counts cost = (options[listed++] = option_for(first_of(moves))).cost;
            least = cost < least ? cost : least;
            moves &= moves - 1;
            moves = least == kCostOfProof ? Batch{} : moves;
        } while (is_any(moves));

        Batch close{};
        for (int i = 0; i < listed; ++i) {
            close = options[i].cost <= least + tuning::kWaveShortlistCost ? close | 1U << i : close;
        }
        close = (close & (close - 1)) == 0 ? Batch{} : close;
        close = least == kCostOfNoMove ? Batch{} : close;
        for (int place = 0; place < kBatchWidth; ++place) {
            for (std::uint64_t rest = at(close, place); rest != 0; rest &= rest - 1) {
                Option& option = options[std::countr_zero(rest)];
                const Bitboard prover{at(option.prover, place)};
                const Board next{Bitboard{at(defender_, place)} & ~prover, prover};
                const ProofCost cost = ProofCosts{guide, next.empties() + 1, alpha_}.of(
                    next, Bitboard{at(option.replies, place)});
                add(option.cost, place, kCostOfProof + (cost * tuning::kWaveGuideWeight).count());
            }
        }
        Option best = options.front();
        for (int i = 1; i < listed; ++i) best.keep_cheaper(options[i]);
        return best;
    }

    [[nodiscard]] OUTFLANK_INLINE Option option_for(Batch square) const {
        Option option{.prover = prover_ | square | moves_.flips(square), .stable = stable_};
        const Shelter shelter = shelter_.after(square, empty_ ^ square);
        // Later turns go on from here, so the stable discs need not be followed to their end.
#pragma GCC unroll 4
        for (int round = 0; round < tuning::kWaveStableRounds; ++round) {
            option.stable = shelter.stable(option.prover, option.stable);
        }
        option.replies = BatchMoves{defender_ & ~option.prover, option.prover}.legal();
        const Counts stable = count(option.stable);
        Counts cost =
            count(option.replies) * tuning::kWaveReplyCost - stable * tuning::kWaveStableGain;
        cost = (option.replies & kCorners.bits()) != 0 ? cost + tuning::kWaveCornerReplyCost : cost;
        cost =
            (square & isolated_or_corner_) != 0 ? cost + tuning::kWaveIsolatedOrCornerCost : cost;
        cost = (square & kXSquares.bits()) != 0 ? cost + tuning::kWaveXSquareCost : cost;
        cost = stable > most_discs_within(alpha_) ? Counts{} + kCostOfProof : cost;
        option.cost = square == 0 ? Counts{} + kCostOfNoMove : cost;
        return option;
    }

    Batch prover_;
    Batch defender_;
    BatchMoves moves_;
    Batch empty_;
    Batch isolated_or_corner_;
    Shelter shelter_;
    Batch stable_;
    Discs alpha_;
};

OUTFLANK_TARGET_END
