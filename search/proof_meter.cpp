#include "search/proof_meter.hpp"

#include "search/parallel/thread_pool.hpp"
#include "search/tree_search.hpp"

namespace outflank {

struct ProofMeter::State {
    static constexpr std::size_t kTableBytes = std::size_t{8} << 20;

    State(const SearcherOptions& options, FlipRule flip_rule)
        : search{tree_search_for(options.cpu, flip_rule)},
          weights{options.weights ? options.weights : Weights::embedded(flip_rule)},
          guide{options.guide ? options.guide : Guide::embedded(flip_rule)} {}

    void clear_tables() {
        pool.leader().local_table().forget();
        table.forget();
        table.begin_search();
    }

    ThreadPool pool{1};
    ThreadPool::SearchScope scope{pool, {}};
    TreeSearch search;
    std::shared_ptr<const Weights> weights;
    std::shared_ptr<const Guide> guide;
    ProbCut probcut{*weights};
    TranspositionTable table{kTableBytes};
    Context context{*weights, *guide, probcut, table};
};

ProofMeter::ProofMeter(const SearcherOptions& options, FlipRule flip_rule)
    : state_{std::make_unique<State>(options, flip_rule)} {}

ProofMeter::~ProofMeter() = default;

Score ProofMeter::estimate(Board board, Depth depth) {
    if (depth > Depth{0}) state_->clear_tables();
    return state_->search.estimate(state_->context, state_->pool.leader(), board, kFullWindow,
                                   {depth, Confidence::P73});
}

ProofMeter::Reading ProofMeter::solve(Board board, Discs alpha) {
    state_->clear_tables();
    const std::uint64_t before = state_->pool.nodes();
    const Discs bound = state_->search.solve(state_->context, state_->pool.leader(), board, alpha,
                                             Confidence::Certain);
    return {bound > alpha, state_->pool.nodes() - before};
}

}  // namespace outflank
