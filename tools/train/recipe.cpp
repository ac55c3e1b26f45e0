#include "tools/train/recipe.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include <fmt/core.h>

#include "engine/system/files.hpp"
#include "eval/weights.hpp"
#include "tools/train/calibrate.hpp"
#include "tools/train/self_play.hpp"

namespace outflank::train {
namespace {

constexpr int kGamesPerBatch = 2000;
constexpr std::uint64_t kLargestBatchFile = 16 << 20;
constexpr int kGamesPerCalibrationPosition = 3000;
constexpr int kMostCalibrationPositions = 300;

// The early generations' searches know little, so they are kept short and trusted less.
constexpr int kLateGenerations = 2;
constexpr Depth kEarlyDepth{2};
constexpr double kEarlyHindsight = 0.9;
constexpr double kLateHindsight = 0.75;

SearcherOptions options_for(const WeightsFile& weights, Cpu cpu) {
    return {.hash = Mebibytes{8},
            .cpu = cpu,
            .weights = std::make_shared<const Weights>(weights, "the weights in training")};
}

std::vector<LabelledGame> play_generation(const Recipe& recipe, int generation,
                                          const WeightsFile& weights, const Jobs& jobs) {
    const int still_to_come = recipe.generations - generation;
    const int count = std::max(recipe.games >> std::min(still_to_come, 30), 1);
    const bool is_late = still_to_come < kLateGenerations;
    const SelfPlaySettings settings{
        .flip_rule = weights.flip_rule,
        .depth = is_late ? recipe.depth : std::min(recipe.depth, kEarlyDepth),
        .exact_empties = recipe.exact_empties,
        .hindsight = is_late ? kLateHindsight : kEarlyHindsight};
    const SearcherOptions options = options_for(weights, recipe.cpu);
    // All that decides a batch's games is in its name, so a file is never taken for another's.
    const std::string series =
        fmt::format("{:08x}-seed{}-gen{}-depth{}-exact{}-hindsight{}",
                    WeightsFile::checksum_in(weights.encode()), recipe.seed, generation,
                    settings.depth.count(), settings.exact_empties, settings.hindsight);

    std::vector<LabelledGame> games(count);
    jobs.run("playing", (count + kGamesPerBatch - 1) / kGamesPerBatch, [&](int number) {
        const int first = number * kGamesPerBatch;
        const auto batch = std::span{games}.subspan(first, std::min(kGamesPerBatch, count - first));
        const std::filesystem::path file =
            recipe.data_folder.value_or("") /
            fmt::format("{}-{}+{}.games", series, first, batch.size());
        if (recipe.data_folder && std::filesystem::exists(file)) {
            auto stored = decode_games(system::read_file(file, kLargestBatchFile), file.string());
            stored.resize(batch.size());
            std::move(stored.begin(), stored.end(), batch.begin());
            return;
        }
        Searcher searcher{options};
        std::uint64_t stream = (std::uint64_t{1} << 32) * generation + first;
        for (LabelledGame& game : batch) {
            jobs.throw_if_stopped();
            game = play_labelled_game(searcher, settings, Random{recipe.seed, stream++});
        }
        if (recipe.data_folder) system::replace_file(file, encode_games(batch));
    });
    return games;
}

}  // namespace

void run_recipe(
    const Recipe& recipe, WeightsFile weights, const Jobs& jobs,
    const std::function<void(const WeightsFile&, const GenerationReport&)>& on_generation) {
    if (recipe.data_folder) std::filesystem::create_directories(*recipe.data_folder);
    std::vector<LabelledGame> previous;
    for (int generation = 1; generation <= recipe.generations; ++generation) {
        std::vector<LabelledGame> games = play_generation(recipe, generation, weights, jobs);
        const int played = static_cast<int>(games.size());

        // The generation before is nearly as good, and more data is worth more than the difference.
        std::move(previous.begin(), previous.end(), std::back_inserter(games));
        const HeldOutErrors errors = fit_weights(weights, games, recipe.seed + generation, jobs);
        games.resize(played);

        const int positions =
            std::clamp(played / kGamesPerCalibrationPosition, 1, kMostCalibrationPositions);
        weights.errors = calibrate(options_for(weights, recipe.cpu), games, positions, jobs);
        on_generation(weights, {.generation = generation, .games = played, .errors = errors});
        previous = std::move(games);
    }
}

}  // namespace outflank::train
