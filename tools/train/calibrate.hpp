#pragma once

#include <span>

#include "base/jobs.hpp"
#include "eval/error_model.hpp"
#include "search/searcher.hpp"
#include "tools/train/labelled_game.hpp"

namespace outflank::train {

/// Measures how the values of the options' weights change with depth, on `positions_per_point` of
/// the games' positions at each of several points of the game, and fits ProbCut's model to that.
[[nodiscard]] ErrorModel calibrate(const SearcherOptions& options,
                                   std::span<const LabelledGame> games, int positions_per_point,
                                   const Jobs& jobs);

}  // namespace outflank::train
