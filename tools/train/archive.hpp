#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "eval/weights_file.hpp"

namespace outflank::train {

/// A generation has many quick games, for the patterns' rare readings, and a few deep ones, which
/// mend what the quick ones' labels get wrong throughout.
enum class Tier : std::uint8_t { Quick, Deep };

/// The folder that is the whole state of a run: for each generation its games and, once it is over,
/// the best weights so far. Generation 0 has only the weights that the run began from. Files appear
/// whole or not at all, so any number of shards can share the folder, and any can be killed.
class Archive {
public:
    explicit Archive(std::filesystem::path folder) : folder_{std::move(folder)} {}

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Where a batch of games with this name belongs.
    [[nodiscard]] std::filesystem::path place_for(int generation, Tier tier,
                                                  std::string_view batch) const;
    /// In order of their names.
    [[nodiscard]] std::vector<std::filesystem::path> batches_of(int generation, Tier tier) const;

    [[nodiscard]] bool is_finished(int generation) const;
    [[nodiscard]] int first_unfinished() const;
    /// Whether these were the best after any generation.
    [[nodiscard]] bool has_had(const WeightsFile& weights) const;
    [[nodiscard]] WeightsFile best_after(int generation) const;
    void finish(int generation, const WeightsFile& best) const;

private:
    [[nodiscard]] std::filesystem::path folder_of(int generation) const;
    [[nodiscard]] std::filesystem::path folder_of(int generation, Tier tier) const;

    std::filesystem::path folder_;
};

}  // namespace outflank::train
