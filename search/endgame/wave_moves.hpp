// Plays a wave's turns, a batch at a time: the defender's reply is given, and the prover's move is
// the one that promises the smallest proof. No position's choice depends on the others of its
// batch, so all CPU paths build the same tree.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "engine/kernels/batch_stability.hpp"
#include "engine/kernels/ranking.hpp"
#include "eval/guide/proof_costs.hpp"
#include "search/small_solver/bounds.hpp"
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
            const Option best = node.choose(guide);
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
        Counts stable_count;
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

    using Options = std::array<Option, kMostRanked>;

    [[nodiscard]] OUTFLANK_INLINE Option choose(const GuideNet& guide) const {
        Options all;
        const std::span options{all.data(), play_each(all)};
        for (Option& option : options) weigh(option);
        if constexpr (IsGuided) settle_close_calls(options, guide);
        Option best = options.front();
        for (const Option& option : options.subspan(1)) best.keep_cheaper(option);
        return best;
    }

    /// Gives the number of options. Where there is no move, the first is a pass. Only the loop's
    /// end depends on whether a move ends the proof, so the next one need not wait for that.
    OUTFLANK_INLINE std::size_t play_each(Options& options) const {
        std::size_t listed = 0;
        Batch moves = moves_.legal();
        Batch undecided = ~Batch{};
        do {
            const Batch square = first_of(moves);
            moves ^= square;
            Option& option = options[listed++];
            option.prover = prover_ | square | moves_.flips(square);
            const Shelter shelter = shelter_.after(square, empty_ ^ square);
            // Later turns go on from here, so the stable discs need not be followed to their end.
            Batch stable = stable_;
#pragma GCC unroll 4
            for (int round = 0; round < tuning::kWaveStableRounds; ++round) {
                stable = shelter.stable(option.prover, stable);
            }
            option.stable = stable;
            option.stable_count = count(stable);
            undecided = option.stable_count > most_discs_within(alpha_) ? Batch{} : undecided;
        } while (is_any(moves & undecided));
        return listed;
    }

    OUTFLANK_INLINE void weigh(Option& option) const {
        const Batch square = option.prover & empty_;
        option.replies = BatchMoves{defender_ & ~option.prover, option.prover}.legal();
        const Counts stable = option.stable_count;
        Counts cost =
            count(option.replies) * tuning::kWaveReplyCost - stable * tuning::kWaveStableGain;
        cost = (option.replies & kCorners.bits()) != 0 ? cost + tuning::kWaveCornerReplyCost : cost;
        cost =
            (square & isolated_or_corner_) != 0 ? cost + tuning::kWaveIsolatedOrCornerCost : cost;
        cost = (square & kXSquares.bits()) != 0 ? cost + tuning::kWaveXSquareCost : cost;
        cost = stable > most_discs_within(alpha_) ? Counts{} + kCostOfProof : cost;
        option.cost = square == 0 ? Counts{} + kCostOfNoMove : cost;
    }

    /// The guide looks at one move at a time, and so only at those that are close.
    OUTFLANK_INLINE void settle_close_calls(std::span<Option> options,
                                            const GuideNet& guide) const {
        Counts least = Counts{} + kCostOfNoMove;
        for (const Option& option : options) least = option.cost < least ? option.cost : least;
        Batch close{};
        for (std::size_t i = 0; i < options.size(); ++i) {
            close = options[i].cost <= least + tuning::kWaveShortlistCost ? close | 1U << i : close;
        }
        close = (close & (close - 1)) == 0 ? Batch{} : close;
        close = least == kCostOfNoMove || least == kCostOfProof ? Batch{} : close;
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
