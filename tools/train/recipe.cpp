#include "tools/train/recipe.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/system/files.hpp"
#include "tools/train/calibrate.hpp"

namespace outflank::train {
namespace {

/// In the order of the fit, where the last has the last word.
constexpr std::array kTiers{Tier::Quick, Tier::Deep};
constexpr int kGamesPerBatch = 2000;
constexpr std::uint64_t kStreamsPerGeneration = std::uint64_t{1} << 32;
/// The deep games are too few to teach a rare cell much.
constexpr double kDeepRateShare = 0.5;
constexpr std::size_t kMostHeldOutGames = 8000;
/// For each point of the error model. A small run is quick with fewer.
constexpr int kMostCalibrationPositions = 400;
constexpr int kHeldOutPerCalibrationPosition = 8;

// From nothing, the first searches know little: their games are few, their values count less, and
// the fits have further to go.
constexpr int kWarmUpGenerations = 4;
constexpr int kWarmUpEpochBoost = 2;
constexpr int kWarmUpRateBoost = 3;
constexpr Depth kWarmUpDepth{2};
constexpr int kWarmUpExactEmpties = 10;
constexpr double kWarmUpHindsight = 0.9;

std::vector<LabelledGame> held_out_of(std::span<const std::filesystem::path> batches) {
    std::vector<LabelledGame> games;
    for (std::size_t i = 0; i < batches.size() && games.size() < kMostHeldOutGames; ++i) {
        std::vector<LabelledGame> more = held_out_games(batches[i]);
        std::move(more.begin(), more.end(), std::back_inserter(games));
    }
    return games;
}

WeightsFile grown(WeightsFile weights, std::span<const int> splits) {
    for (const int empties : splits) weights.split_at(empties);
    return weights;
}

}  // namespace

Training::Training(const Recipe& recipe, Archive archive, const std::optional<WeightsFile>& start,
                   Jobs jobs)
    : recipe_{recipe}, archive_{std::move(archive)}, jobs_{std::move(jobs)} {
    const WeightsFile blank = WeightsFile::blank(rule_set(recipe.rules).flip_rule);
    if (archive_.first_unfinished() == 0) archive_.finish(0, start.value_or(blank));
    generation_ = archive_.first_unfinished();
    best_ = archive_.best_after(generation_ - 1);
    is_from_nothing_ = archive_.is_finished(0) && archive_.best_after(0) == blank;

    const auto refuse = [&](std::string_view cause) {
        throw Error{fmt::format("{}: the run in this folder {}; name another with --data",
                                archive_.folder().string(), cause)};
    };
    if (best_.flip_rule != blank.flip_rule) refuse("is for other rules");
    if (start && !archive_.has_had(*start)) refuse("began from other weights");
    // Too many stages are refused now, and not after hours of play.
    if (!recipe.splits.empty()) grown(best_, recipe.splits);
}

SearcherOptions Training::options_for(const WeightsFile& weights) const {
    return {.hash = Mebibytes{8},
            .cpu = recipe_.cpu,
            .weights = std::make_shared<const Weights>(weights, "the weights in training")};
}

bool Training::is_warming_up() const {
    return is_from_nothing_ && generation_ <= kWarmUpGenerations;
}

int Training::games_in(Tier tier) const {
    if (is_warming_up()) {
        const int divisor = 2 << (kWarmUpGenerations - generation_);
        return tier == Tier::Quick ? (recipe_.games + divisor - 1) / divisor : 0;
    }
    return tier == Tier::Quick ? recipe_.games
                               : recipe_.deep_games.value_or(recipe_.games / kGamesPerDeepGame);
}

SelfPlaySettings Training::self_play_settings(Tier tier) const {
    SelfPlaySettings settings = recipe_.self_play;
    if (is_warming_up()) {
        settings.depth = std::min(settings.depth, kWarmUpDepth);
        settings.exact_empties = std::min(settings.exact_empties, kWarmUpExactEmpties);
        settings.hindsight = std::max(settings.hindsight, kWarmUpHindsight);
    }
    return tier == Tier::Deep ? for_deep_games(settings, best_.flip_rule) : settings;
}

void Training::play(Shard shard) const {
    const std::uint32_t checksum = WeightsFile::checksum_in(best_.encode());
    for (const Tier tier : kTiers) play_tier(tier, shard, checksum);
}

void Training::play_tier(Tier tier, Shard shard, std::uint32_t weights_checksum) const {
    const int count = games_in(tier);
    const SelfPlaySettings settings = self_play_settings(tier);
    // All that decides a batch's games is in its path, so a file is never taken for another's.
    const std::string series =
        fmt::format("{:08x}-seed{}-depth{}-exact{}-hindsight{}", weights_checksum, recipe_.seed,
                    settings.depth.count(), settings.exact_empties, settings.hindsight);
    const auto file_from = [&](int first) {
        std::string name = fmt::format("{}-{:09}", series, first);
        if (count - first < kGamesPerBatch) name += fmt::format("-only{}", count - first);
        return archive_.place_for(generation_, tier, name);
    };
    std::vector<int> missing;
    for (int first = 0; first < count; first += kGamesPerBatch) {
        if (!shard.includes(first / kGamesPerBatch + 1)) continue;
        if (!std::filesystem::exists(file_from(first))) missing.push_back(first);
    }
    if (missing.empty()) return;

    const SearcherOptions options = options_for(best_);
    const bool is_deep = tier == Tier::Deep;
    const std::uint64_t first_stream =
        kStreamsPerGeneration * generation_ + (is_deep ? kStreamsPerGeneration / 2 : 0);
    const auto play_batch = [&](int job) {
        const int first = missing[job];
        Searcher searcher{options};
        std::vector<LabelledGame> games(std::min(kGamesPerBatch, count - first));
        std::uint64_t stream = first_stream + first;
        for (LabelledGame& game : games) {
            jobs_.throw_if_stopped();
            game = play_labelled_game(searcher, best_.flip_rule, settings,
                                      Random{recipe_.seed, stream++});
        }
        system::replace_file(file_from(first), encode_games(games));
    };
    jobs_.run_step(is_deep ? "playing deeply" : "playing", static_cast<int>(missing.size()),
                   play_batch);
}

/// The newest first.
std::vector<std::filesystem::path> Training::batches_in_window(Tier tier) const {
    std::vector<std::filesystem::path> batches;
    for (int age = 0; age < std::min(recipe_.window, generation_); ++age) {
        const std::vector<std::filesystem::path> more =
            archive_.batches_of(generation_ - age, tier);
        batches.insert(batches.end(), more.begin(), more.end());
    }
    return batches;
}

FitSettings Training::fit_settings(Tier tier, std::uint64_t seed) const {
    FitSettings settings = recipe_.fit;
    settings.seed = seed;
    settings.cpu = recipe_.cpu;
    if (is_warming_up()) {
        settings.epochs *= kWarmUpEpochBoost;
        settings.rate *= kWarmUpRateBoost;
    }
    if (tier == Tier::Deep) settings.rate *= kDeepRateShare;
    return settings;
}

GenerationReport Training::finish_generation() {
    const std::uint64_t seed = Random{recipe_.seed, std::uint64_t{1} * generation_}.bits();
    WeightsFile fitted = grown(best_, recipe_.splits);
    std::vector<LabelledGame> held_out;
    for (const Tier tier : kTiers) {
        const std::vector<std::filesystem::path> batches = batches_in_window(tier);
        if (batches.empty()) continue;
        fit_weights(fitted, batches, fit_settings(tier, seed), jobs_);
        if (held_out.empty()) held_out = held_out_of(batches);
    }
    if (held_out.empty()) throw Error{archive_.folder().string() + ": there are no games to fit"};
    clear_faint_cells(fitted);

    const SearcherOptions challenger = options_for(fitted);
    GenerationReport report{generation_, measure_errors(*challenger.weights, held_out)};
    if (recipe_.most_trial_games > 0 && (!is_from_nothing_ || generation_ > 1)) {
        report.trial = run_trial(
            {recipe_.rules, challenger, options_for(best_), recipe_.most_trial_games, seed}, jobs_);
    }
    if (report.is_accepted()) {
        const int positions = static_cast<int>(held_out.size()) / kHeldOutPerCalibrationPosition;
        fitted.errors = calibrate(challenger, held_out,
                                  std::clamp(positions, 1, kMostCalibrationPositions), jobs_);
        best_ = std::move(fitted);
    }
    archive_.finish(generation_++, best_);
    return report;
}

}  // namespace outflank::train
