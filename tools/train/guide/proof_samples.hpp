// What the guide learns from: nodes like those of a proof, with what each move costs the solver.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "eval/guide/guide.hpp"
#include "search/searcher.hpp"

namespace outflank::train {

/// A node at which at least one of several moves reaches a margin above `alpha`.
struct ProofSample {
    struct Attempt {
        /// After the move.
        Board board;
        /// The move's static value, less the least that refutes the node.
        Score surplus;
        float nodes;
        bool refutes;
    };

    Discs alpha;
    int empties;
    std::vector<Attempt> attempts;
};

/// Plays games to the late midgame, and from there follows random branches of the proofs that the
/// options' guide would lead to. Large nodes are sampled as seldom as they are dear.
[[nodiscard]] std::vector<ProofSample> sample_proofs(const SearcherOptions& options, int games,
                                                     Random random);

}  // namespace outflank::train
