#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "player/batch/solution.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/cli/work_list.hpp"

namespace outflank::cli {

struct SolveOptions {
    WorkOptions work;
    Settings settings = Settings::for_whole_machine();

    Question question;
    bool json = false;
    bool obf = false;
    bool csv = false;
    std::optional<std::filesystem::path> out;
    bool resume = false;

    [[nodiscard]] bool prints_table() const { return !json && !obf && !csv; }
};

/// Reads the inputs, solves each position and writes the results in order.
[[nodiscard]] ExitStatus solve_inputs(const SolveOptions& options);

}  // namespace outflank::cli
