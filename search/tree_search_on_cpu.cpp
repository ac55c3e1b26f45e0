// Compiled once for each CPU path.
#include "search/endgame/deep_band.hpp"
#include "search/midgame/negascout.hpp"
#include "search/tree_search.hpp"

OUTFLANK_TARGET_BEGIN

namespace {

template <FlipRule Rule>
Score estimate(const Context& context, Worker& worker, Board board, Window window, Draft draft) {
    return NegaScout<Rule>{context, worker}.search(Node{board}, legal_moves(board), window, draft);
}

template <FlipRule Rule>
Discs solve(const Context& context, Worker& worker, Board board, Discs alpha,
            Confidence confidence) {
    if (board.empties() < tuning::kDeepEmpties) {
        return SortedBand<Rule>{context.guide.light, worker}.solve(board, legal_moves(board),
                                                                   alpha);
    }
    return DeepBand<Rule>{context, worker, confidence}
        .solve(Node{board}, legal_moves(board), alpha)
        .margin;
}

}  // namespace

TreeSearch tree_search(FlipRule rule) {
    if (rule == FlipRule::Chain) return {estimate<FlipRule::Chain>, solve<FlipRule::Chain>};
    return {estimate<FlipRule::Lines>, solve<FlipRule::Lines>};
}

OUTFLANK_TARGET_END
