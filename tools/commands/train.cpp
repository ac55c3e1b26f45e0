#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "base/system/files.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"
#include "tools/train/generation_table.hpp"

namespace outflank::cli {
namespace {

struct TrainOptions {
    train::Recipe recipe;
    Settings settings = Settings::for_whole_machine();
    std::optional<std::filesystem::path> out;
    std::optional<std::filesystem::path> data;
    std::optional<std::filesystem::path> start;
    /// Its count is 0 unless one was asked for.
    Shard shard{.count = 0};
};

std::optional<WeightsFile> starting_weights(const TrainOptions& options) {
    if (!options.start) return std::nullopt;
    WeightsFile file = WeightsFile::read(*options.start);
    Weights{file, options.start->string()}.require_fit_for(options.recipe.rules);
    return file;
}

/// Weights that are no part of this run may have cost days, and the run starts far below them.
void require_no_other_weights(const std::filesystem::path& out,
                              const std::optional<WeightsFile>& start,
                              const train::Archive& archive) {
    if (!std::filesystem::exists(out) || std::filesystem::is_empty(out)) return;
    const WeightsFile old = WeightsFile::read(out);
    if (old == start || archive.has_had(old)) return;
    throw Error{
        out.string() +
        ": already holds other weights; start from them with --weights, or name another file"};
}

void train_generations(train::Training& training, const TrainOptions& options,
                       report::StatusLine& status) {
    const Stopwatch stopwatch;
    const auto save = [&] { system::replace_file(*options.out, training.best().encode()); };
    if (training.generation() > 1) save();
    report::print(train::generation_table_header());
    for (bool gained = true; gained && training.generation() <= options.recipe.generations;) {
        training.play(Shard{});
        const train::GenerationReport generation = training.finish_generation();
        save();
        status.clear();
        report::print(train::generation_table_row(generation, stopwatch.elapsed()));
        gained = generation.is_accepted();
    }
}

ExitStatus run_train(TrainOptions options, bool is_forced) {
    const bool is_shard = options.shard.count > 0;
    if (!options.out && !(is_shard && options.data)) {
        throw UsageError{is_shard ? "--shard needs --data" : "--out is required"};
    }
    options.recipe.rules = options.settings.rules_or_default();
    options.recipe.seed = options.settings.seed.value_or(options.recipe.seed);
    options.recipe.cpu = options.settings.searcher.cpu;
    const std::optional<WeightsFile> start = starting_weights(options);
    const train::Archive archive{options.data.value_or(options.out.value_or("").concat(".data"))};
    if (!is_shard) system::require_replaceable(*options.out);
    if (!is_shard && !is_forced) require_no_other_weights(*options.out, start, archive);

    const system::InterruptWatch interrupt;
    report::StatusLine status;
    Stopwatch step_watch;
    std::optional<train::Training> training;
    const auto show_progress = [&](std::string_view step, int done, int total) {
        if (done == 0) step_watch = {};
        status.show(fmt::format("generation {} of {}: {} {}", training->generation(),
                                options.recipe.generations, step,
                                report::progress_bar(done, total, step_watch.elapsed())));
    };
    training.emplace(options.recipe, archive, start,
                     Jobs{options.settings.searcher.threads, interrupt.token(), show_progress});
    try {
        if (!is_shard) {
            train_generations(*training, options, status);
        } else if (training->generation() <= options.recipe.generations) {
            training->play(options.shard);
        }
    } catch (const Stopped&) {
        return ExitStatus::Interrupted;
    }
    return ExitStatus::Done;
}

void add_recipe_options(Command& command, train::Recipe& recipe) {
    const auto number = [&](const std::string& name, auto& target, int low, int high,
                            std::string_view help) {
        command.option(name, "N", integer_into(target, low, high),
                       fmt::format("{} (default {})", help, target));
    };
    number("--generations", recipe.generations, 1, 10'000, "Stop after this generation");
    number("--games", recipe.games, 0, 1'000'000'000, "Games of each generation");
    command.option("--deep-games", "N", integer_into(recipe.deep_games, 0, 1'000'000'000),
                   fmt::format("Further games, searched twice as deeply (default 1 for each {})",
                               train::kGamesPerDeepGame));
    train::SelfPlaySettings& play = recipe.self_play;
    command.option("--depth", "N", integer_into(play.depth, 1, 20),
                   fmt::format("Depth of play (default {})", play.depth.count()));
    number("--exact", play.exact_empties, 0, 24, "Solve from so many empties");
    command.option("--hindsight", "SHARE", decimal_into(play.hindsight, 0, 1),
                   fmt::format("Of a label, from later moves (default {})", play.hindsight));
    const auto add_split = [&recipe](const std::string& text) {
        recipe.splits.push_back(static_cast<int>(parse_integer(text, 1, 60)));
    };
    command
        .option("--split", "N", add_split,
                "Grow a stage that starts at so many empties; may be repeated")
        .repeatable();
    number("--window", recipe.window, 1, 10'000, "Fit the games of so many generations");
    number("--epochs", recipe.fit.epochs, 1, 100, "Passes over those games");
    command.option("--rate", "STEP", decimal_into(recipe.fit.rate, 0, 0.1),
                   fmt::format("The learning rate (default {})", recipe.fit.rate));
    number("--trial-games", recipe.most_trial_games, 0, 1'000'000,
           "The longest match of new weights against old; 0 accepts every fit");
}

}  // namespace

void add_train(Command program) {
    const auto options = std::make_shared<TrainOptions>();
    Command command = program.subcommand("train", "Make evaluator weights by self-play");
    command
        .option("--out", "FILE", text_into(options->out),
                "The best weights, written after each generation")
        .writes(FileKind::Weights, results::Writing::Update);
    command.option("--data", "FOLDER", text_into(options->data),
                   "Keeps the run, so that it can go on later (default: FILE.data)");
    add_settings(command, options->settings, {"rules"});
    command
        .option("--weights", "FILE", text_into(options->start),
                "Weights to start from (default: none)")
        .reads();
    add_recipe_options(command, options->recipe);
    add_settings(command, options->settings, {"seed", "cpu", "threads"});
    add_shard_option(command, options->shard);
    add_train_guide(command);
    add_quiet_option(command);
    command.on_run([options, command] { return run_train(*options, command.is_forced()); });
}

}  // namespace outflank::cli
