#include "tools/train/generation_table.hpp"

#include <fmt/core.h>

#include "tools/match/statistics/elo.hpp"

namespace outflank::train {

std::string generation_table_header() {
    std::string header = "             held-out error in discs, by empties\ngen    time";
    for (std::size_t phase = 0; phase < ErrorsByPhase{}.size(); ++phase) {
        header += fmt::format(" {:>4}+", phase * kEmptiesPerPhase);
    }
    return header + "  Elo gained\n";
}

std::string generation_table_row(const GenerationReport& generation, Seconds elapsed) {
    std::string row = fmt::format("{:3} {:6.0f}s", generation.generation, elapsed.count());
    for (const double error : generation.errors) row += fmt::format(" {:5.2f}", error);
    if (const std::optional<TrialResult>& trial = generation.trial) {
        row += fmt::format("  {:+.0f} +/- {:.0f}{}", trial->elo(),
                           match::elo_error(trial->results).value_or(0),
                           generation.is_accepted() ? "" : ", not enough: the run ends");
    }
    return row + '\n';
}

}  // namespace outflank::train
