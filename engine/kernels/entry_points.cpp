// Compiled once for each CPU path.
#include "engine/kernels/kernels.hpp"
#include "engine/kernels/last_move.hpp"
#include "engine/kernels/moves.hpp"
#include "engine/kernels/stability.hpp"

OUTFLANK_TARGET_BEGIN

namespace {

template <FlipRule Rule>
std::uint64_t count_leaves(Board board, int plies) {
    if (plies == 0) return 1;
    const Bitboard moves = legal_moves(board);
    if (moves.none()) {
        const Board passed = board.after_pass();
        return legal_moves(passed).none() ? 1 : count_leaves<Rule>(passed, plies - 1);
    }
    if (plies == 1) return moves.count();
    std::uint64_t leaves = 0;
    for (const Square square : moves) {
        leaves += count_leaves<Rule>(play<Rule>(board, square), plies - 1);
    }
    return leaves;
}

template <FlipRule Rule>
constexpr Kernels kKernels{.legal_moves = legal_moves,
                           .flips = flips<Rule>,
                           .last_move_margin = last_move_margin<Rule>,
                           .stable_opponent_discs = stable_opponent_discs<Rule>,
                           .perft = count_leaves<Rule>};

}  // namespace

const Kernels& kernels(FlipRule rule) {
    return rule == FlipRule::Chain ? kKernels<FlipRule::Chain> : kKernels<FlipRule::Lines>;
}

OUTFLANK_TARGET_END
