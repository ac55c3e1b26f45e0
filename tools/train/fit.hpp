#pragma once

#include <array>
#include <filesystem>
#include <span>

#include "base/jobs.hpp"
#include "engine/cpu.hpp"
#include "eval/weights.hpp"
#include "tools/train/labelled_game.hpp"

namespace outflank::train {

struct FitSettings {
    /// Passes over the games.
    int epochs = 1;
    /// The first steps of a rare cell, as a share of a channel's range.
    double rate = 0.001;
    std::uint64_t seed = 1;
    Cpu cpu = best_cpu();
};

/// Moves the weights toward the least error on the labels in these files of games, of which only a
/// few are in memory at a time. The result does not depend on the number of threads.
void fit_weights(WeightsFile& weights, std::span<const std::filesystem::path> batches,
                 const FitSettings& settings, const Jobs& jobs);

/// Cells with no weight beyond 1 are only noise, and would be a tenth of the file.
void clear_faint_cells(WeightsFile& weights);

/// The games of a file that no fit looks at.
[[nodiscard]] std::vector<LabelledGame> held_out_games(const std::filesystem::path& batch);

inline constexpr int kEmptiesPerPhase = 6;
/// The mean absolute error in discs. The last phase takes the whole opening.
using ErrorsByPhase = std::array<double, 9>;

[[nodiscard]] ErrorsByPhase measure_errors(const Weights& weights,
                                           std::span<const LabelledGame> games);

}  // namespace outflank::train
