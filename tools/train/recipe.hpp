// Training from start to finish: generations of self-play, each followed by a fit.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "engine/cpu.hpp"
#include "tools/train/fit.hpp"

namespace outflank::train {

struct Recipe {
    int generations = 6;
    /// Of the last generation. Each earlier one plays half as many as the next.
    int games = 400'000;
    /// Of the last two generations. The earlier ones, whose weights know little, look 2 ahead.
    Depth depth{3};
    int exact_empties = 12;
    std::uint64_t seed = 1;
    Cpu cpu = best_cpu();
    /// Where games are kept, so that a run that was cut short need not play them again.
    std::optional<std::filesystem::path> data_folder;
};

struct GenerationReport {
    int generation;
    int games;
    HeldOutErrors errors;
};

/// Improves `weights`, and hands them over after each generation. Throws `Jobs::Stopped`.
void run_recipe(
    const Recipe& recipe, WeightsFile weights, const Jobs& jobs,
    const std::function<void(const WeightsFile&, const GenerationReport&)>& on_generation);

}  // namespace outflank::train
