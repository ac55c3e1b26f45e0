#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "player/batch/solution.hpp"
#include "tools/cli/setting_options.hpp"

namespace outflank::cli {

struct SolveOptions {
    std::vector<std::string> inputs;
    Settings settings = Settings::for_whole_machine();
    std::optional<int> empties;

    Question question;
    bool json = false;
    bool obf = false;
    std::optional<std::filesystem::path> out;
    bool resume = false;
    Shard shard;

    [[nodiscard]] bool prints_table() const { return !json && !obf; }
};

/// Reads the inputs, solves each position and writes the results in order.
[[nodiscard]] ExitStatus solve_inputs(const SolveOptions& options);

}  // namespace outflank::cli
