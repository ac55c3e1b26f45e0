// Training from start to finish: generations of self-play, each followed by a fit and a trial.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "base/shard.hpp"
#include "tools/train/archive.hpp"
#include "tools/train/fit.hpp"
#include "tools/train/self_play.hpp"
#include "tools/train/trial.hpp"

namespace outflank::train {

inline constexpr int kGamesPerDeepGame = 64;

struct Recipe {
    Rules rules = Rules::Othello;
    /// The number of the last one, counting those that the archive already has.
    int generations = 20;
    /// Of each generation. Weights that start from nothing get a few smaller ones first.
    int games = 2'500'000;
    /// Besides those. Without a number, they are in proportion.
    std::optional<int> deep_games;
    /// Of the quick games.
    SelfPlaySettings self_play;
    /// A fit takes the games of so many generations. Older labels hold the weights back by more
    /// than their number helps.
    int window = 1;
    /// The weights get a stage that starts at each of these empties, if they have none.
    std::vector<int> splits;
    FitSettings fit;
    /// With none, every fit is accepted.
    int most_trial_games = 8000;
    std::uint64_t seed = 1;
    Cpu cpu = best_cpu();
};

struct GenerationReport {
    int generation;
    ErrorsByPhase errors;
    /// Against the best weights before, unless those were blank.
    std::optional<TrialResult> trial;

    [[nodiscard]] bool is_accepted() const {
        return !trial || trial->verdict == match::Sprt::Verdict::H1;
    }
};

/// A run of training, new or taken up again. Whatever takes long throws `Stopped` on a stop.
class Training {
public:
    /// Without `start`, a new run begins from nothing. Throws `Error` if the archive holds a run
    /// that is for other rules or has never had these weights.
    Training(const Recipe& recipe, Archive archive, const std::optional<WeightsFile>& start,
             Jobs jobs);

    [[nodiscard]] const WeightsFile& best() const { return best_; }
    /// The first that is not finished.
    [[nodiscard]] int generation() const { return generation_; }

    /// Plays the shard's share of those games of the generation that the archive lacks.
    void play(Shard shard) const;
    /// Fits new weights to the games, and keeps them if they win their trial.
    GenerationReport finish_generation();

private:
    [[nodiscard]] bool is_warming_up() const;
    [[nodiscard]] SearcherOptions options_for(const WeightsFile& weights) const;
    [[nodiscard]] int games_in(Tier tier) const;
    [[nodiscard]] SelfPlaySettings self_play_settings(Tier tier) const;
    void play_tier(Tier tier, Shard shard, std::uint32_t weights_checksum) const;
    [[nodiscard]] std::vector<std::filesystem::path> batches_in_window(Tier tier) const;
    [[nodiscard]] FitSettings fit_settings(Tier tier, std::uint64_t seed) const;

    Recipe recipe_;
    Archive archive_;
    Jobs jobs_;
    WeightsFile best_;
    int generation_ = 0;
    bool is_from_nothing_ = false;
};

}  // namespace outflank::train
