#pragma once

#include "engine/position.hpp"
#include "tools/merge/merger.hpp"

namespace outflank::split {

/// The score of a position that was split, from the results of its parts. Anything short of the
/// exact score is refused, and reported as bounds.
[[nodiscard]] merge::Merged merge_parts(const Position& root, const merge::Request& request);

}  // namespace outflank::split
