// The seam between the root of the search, which is compiled once, and the tree below it, which is
// compiled for each CPU path and flip rule.
#pragma once

#include <memory>

#include "engine/cpu.hpp"
#include "eval/guide/guide.hpp"
#include "eval/weights.hpp"
#include "search/parallel/worker.hpp"
#include "search/probcut.hpp"
#include "search/tables/transposition_table.hpp"

namespace outflank {

/// What all threads of a search share.
struct Context {
    const Weights& weights;
    const Guide& guide;
    const ProbCut& probcut;
    TranspositionTable& table;
};

struct TreeSearch {
    /// The value of a board at a depth less than its empties.
    Score (*estimate)(const Context&, Worker&, Board, Window, Draft);
    /// A bound on the final margin that shows whether it is above `alpha`, an even number.
    Discs (*solve)(const Context&, Worker&, Board, Discs alpha, Confidence);
};

/// Throws `Error` if this processor cannot run the path.
[[nodiscard]] TreeSearch tree_search_for(Cpu cpu, FlipRule rule);

}  // namespace outflank
