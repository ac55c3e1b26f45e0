#include <fmt/core.h>

#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"
#include "tools/split/parts.hpp"
#include "tools/split/verdict.hpp"

namespace outflank::cli {
namespace {

/// Just outside all margins.
constexpr Discs kBeyondWipeOut = kWipeOut + Discs{1};
constexpr Seconds kUsualGuessTime{5};
constexpr std::size_t kUsualJobs = 100;
/// Shared among the jobs, for choosing the moves that lead to them.
constexpr std::uint64_t kNodesForGuesses = 50'000'000;

struct SplitOptions {
    std::string input;
    std::vector<std::string> results;
    Settings settings = Settings::for_whole_machine();
    std::size_t jobs = kUsualJobs;
    std::optional<Bounds> window;
};

/// A narrow window makes the parts far cheaper.
Bounds window_around_guess(Searcher& searcher, const Position& root, Effort effort) {
    constexpr Discs kReach{3};
    if (!effort.has_limit()) effort.limits.move_time = kUsualGuessTime;
    const Score guess = searcher.search({root, effort.limits_for(root)}).score;
    const Discs margin = kMarginStep * static_cast<int>(std::lround(in_discs(guess) / 2));
    return {std::max(margin - kReach, -kBeyondWipeOut), std::min(margin + kReach, kBeyondWipeOut)};
}

/// The one that was asked for, or else the one that the results leave open.
std::optional<Bounds> known_window(split::Proofs& proofs, const SplitOptions& options) {
    if (options.window) return options.window;
    const Bounds known = proofs.bounds_of(proofs.root());
    if (known == Bounds{}) return std::nullopt;
    return Bounds{known.lower - Discs{1}, known.upper + Discs{1}};
}

/// Only the first jobs rest on guesses. If one was wrong, the next are all that is left.
std::vector<split::SubPosition> jobs_for(split::Proofs& proofs, const SplitOptions& options) {
    if (const std::optional<Bounds> window = known_window(proofs, options)) {
        return split::parts_of(proofs, *window, options.jobs);
    }
    Searcher searcher{options.settings.searcher};
    const Bounds window = window_around_guess(searcher, proofs.root(), options.settings.effort);
    if (!options.results.empty()) return split::parts_of(proofs, window, options.jobs);
    const Limits glance{.nodes = kNodesForGuesses / std::max(options.jobs, kUsualJobs)};
    return split::likely_parts_of(proofs, window, options.jobs, [&](const Position& position) {
        return searcher.search({position, glance}).lines.front();
    });
}

ExitStatus run_split(const SplitOptions& options) {
    Refusals refusals;
    split::Proofs proofs{read_only_record(options.input, options.settings.rules).game.position()};
    split::read_proofs({.files = options.results,
                        .refuse = [&](const std::string& message) { refusals.report(message); }},
                       proofs);
    for (const split::SubPosition& part : jobs_for(proofs, options)) {
        report::print(fmt::format("{}{} {},{}\n", part.position.cells(),
                                  symbol_of(part.position.side()), part.window.lower.count(),
                                  part.window.upper.count()));
    }
    return refusals.finish();
}

}  // namespace

void add_split(Command program) {
    const auto options = std::make_shared<SplitOptions>();
    Command command = program.subcommand(
        "split", "Divide a position into jobs for `solve`: a board and its window on each line");
    command.option("input", "INPUT", text_into(options->input), "The position").reads().required();
    command
        .option("results", "FILE", append_to(options->results),
                "What earlier jobs wrote with --out; they are not repeated")
        .reads()
        .repeatable();
    command.option("--jobs", "N", integer_into(options->jobs, 1, 100'000),
                   fmt::format("At least so many (default {})", options->jobs));
    command.option(
        "--window", "A,B",
        [options](const std::string& text) { options->window = parse_window(text); },
        "Where the score is expected (default: around a search's guess)");
    add_settings(command, options->settings, {"rules"});
    add_search_settings(command, options->settings);
    add_quiet_option(command);
    command.on_run([options] { return run_split(*options); });
}

}  // namespace outflank::cli
