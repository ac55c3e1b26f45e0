#include <fmt/core.h>

#include "engine/system/files.hpp"
#include "engine/system/signals.hpp"
#include "eval/weights.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/shared_options.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"
#include "tools/train/recipe.hpp"

namespace outflank::cli {
namespace {

struct TrainOptions {
    train::Recipe recipe;
    std::optional<Rules> rules;
    int threads = EngineOptions::for_whole_machine().searcher.threads;
    std::filesystem::path out;
    std::optional<std::filesystem::path> start;
};

WeightsFile starting_weights(const TrainOptions& options) {
    const Rules rules = options.rules.value_or(Rules::Othello);
    if (!options.start) return WeightsFile::blank(rule_set(rules).flip_rule);
    WeightsFile file = WeightsFile::read(*options.start);
    Weights{file, options.start->string()}.require_fit_for(rules);
    return file;
}

std::string training_table_header() {
    std::string header = "Held-out error in discs, by empties:\ngen      games   time";
    for (int stage = 0; stage < kStageCount; ++stage) {
        header += fmt::format(" {:>4}+", stage * kEmptiesPerStage);
    }
    return header + '\n';
}

std::string training_table_row(const train::GenerationReport& generation, Seconds elapsed) {
    std::string row = fmt::format("{:3} {:>10} {:5.0f}s", generation.generation,
                                  report::with_commas(generation.games), elapsed.count());
    for (const double error : generation.errors) row += fmt::format(" {:5.2f}", error);
    return row + '\n';
}

ExitStatus run_train(const TrainOptions& options) {
    WeightsFile start = starting_weights(options);
    system::require_replaceable(options.out);

    const system::InterruptWatch interrupt;
    const Stopwatch whole_run;
    report::StatusLine status;
    Stopwatch step_watch;
    int generations_done = 0;
    const auto show_progress = [&](std::string_view step, int done, int total) {
        if (done == 0) step_watch = {};
        status.show(fmt::format("generation {} of {}: {} {}", generations_done + 1,
                                options.recipe.generations, step,
                                report::progress_bar(done, total, step_watch.elapsed())));
    };
    const auto save = [&](const WeightsFile& weights, const train::GenerationReport& generation) {
        system::replace_file(options.out, weights.encode());
        ++generations_done;
        status.clear();
        report::print(training_table_row(generation, whole_run.elapsed()));
    };

    report::print(training_table_header());
    try {
        train::run_recipe(options.recipe, std::move(start),
                          {options.threads, interrupt.token(), show_progress}, save);
    } catch (const train::Jobs::Stopped&) {
        return ExitStatus::Interrupted;
    }
    return ExitStatus::Done;
}

}  // namespace

void add_train(Command program) {
    const auto options = std::make_shared<TrainOptions>();
    train::Recipe& recipe = options->recipe;
    Command command = program.subcommand("train", "Make evaluator weights by self-play");
    command.option("--out", "FILE", text_into(options->out), "Written after each generation")
        .required();
    add_rules_option(command, options->rules);
    command.option("--weights", "FILE", text_into(options->start),
                   "Weights to start from (default: none)");
    command.option("--generations", "N", integer_into(recipe.generations, 1, 100),
                   fmt::format("Rounds of playing and fitting (default {})", recipe.generations));
    command.option("--games", "N", integer_into(recipe.games, 1, 100'000'000),
                   fmt::format("Games of the last generation; each earlier one has half as many "
                               "(default {})",
                               recipe.games));
    command.option("--depth", "N", integer_into(recipe.depth, 1, 20),
                   fmt::format("Depth of play (default {})", recipe.depth.count()));
    command.option("--exact", "N", integer_into(recipe.exact_empties, 0, 24),
                   fmt::format("Solve from so many empties (default {})", recipe.exact_empties));
    command.option("--data", "FOLDER", text_into(recipe.data_folder),
                   "Keep the games here; the same command then resumes a run");
    add_seed_option(command, recipe.seed);
    add_threads_option(command, options->threads);
    add_cpu_option(command, recipe.cpu);
    command.on_run([options] { return run_train(*options); });
}

}  // namespace outflank::cli
