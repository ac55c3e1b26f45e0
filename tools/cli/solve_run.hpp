#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/cli/shared_options.hpp"
#include "tools/solve/lines.hpp"

namespace outflank::cli {

struct SolveOptions {
    std::vector<std::string> inputs;
    std::optional<Rules> rules;
    std::optional<int> empties;
    EngineOptions engine = EngineOptions::for_whole_machine();
    solve::Question question;
    bool json = false;
    bool obf = false;
    std::optional<std::filesystem::path> out;
    bool resume = false;
    Shard shard;

    [[nodiscard]] bool prints_table() const { return !json && !obf; }
    [[nodiscard]] solve::LineFormat line_format() const {
        return obf ? solve::LineFormat::Obf : solve::LineFormat::Json;
    }
};

/// Reads the inputs, solves each position and writes the results in order.
[[nodiscard]] ExitStatus solve_inputs(const SolveOptions& options);

}  // namespace outflank::cli
