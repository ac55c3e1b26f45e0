#pragma once

#include "engine/position.hpp"
#include "tools/results/merge.hpp"
#include "tools/split/proofs.hpp"

namespace outflank::split {

/// Adds what each line of `solve` has proved.
void read_proofs(const results::MergeRequest& request, Proofs& proofs);

/// The score of a position that was split, from the results of its parts. Anything short of the
/// exact score is refused, and reported as bounds.
[[nodiscard]] std::string merge_parts(const Position& root, const results::MergeRequest& request);

}  // namespace outflank::split
