#pragma once

#include <array>
#include <span>

#include "eval/patterns.hpp"
#include "eval/weights_file.hpp"
#include "tools/train/jobs.hpp"
#include "tools/train/labelled_game.hpp"

namespace outflank::train {

/// By stage: the mean absolute error in discs against the labels of games left out of the fit.
using HeldOutErrors = std::array<double, kStageCount>;

/// Moves the weights toward the least squared error on the games' labels. The result does not
/// depend on the number of threads.
HeldOutErrors fit_weights(WeightsFile& weights, std::span<const LabelledGame> games,
                          std::uint64_t seed, const Jobs& jobs);

}  // namespace outflank::train
