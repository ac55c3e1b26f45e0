#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "base/random.hpp"
#include "base/system/files.hpp"
#include "base/text.hpp"
#include "eval/weights.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"
#include "tools/train/guide/guide_round.hpp"

namespace outflank::cli {
namespace {

struct GuideOptions {
    std::filesystem::path out;
    Settings settings = Settings::for_whole_machine();
    int rounds = 3;
    int games = 80'000;
};

SearcherOptions first_teacher(const GuideOptions& options) {
    const Rules rules = options.settings.rules_or_default();
    SearcherOptions teacher = options.settings.searcher;
    if (teacher.weights) teacher.weights->require_fit_for(rules);
    if (!teacher.guide) teacher.guide = Guide::untrained(rule_set(rules).flip_rule);
    if (teacher.guide->flip_rule != rule_set(rules).flip_rule) {
        throw Error{
            fmt::format("{}: this guide is not for {}", teacher.guide->name, rule_set(rules).name)};
    }
    return teacher;
}

ExitStatus run_train_guide(const GuideOptions& options) {
    // A solver with no training is slow, and its habits are not worth a close study.
    constexpr int kUntrainedShare = 10;
    SearcherOptions teacher = first_teacher(options);
    system::require_replaceable(options.out);
    // The first rounds are likely to be worse than what is there.
    const int first_saved_round = kind_of_file(options.out) ? options.rounds : 1;

    const system::InterruptWatch interrupt;
    report::StatusLine status;
    const Stopwatch stopwatch;
    Stopwatch step_watch;
    int round = 1;
    const auto show_progress = [&](std::string_view step, int done, int total) {
        if (done == 0) step_watch = {};
        status.show(fmt::format("round {} of {}: {} {}", round, options.rounds, step,
                                report::progress_bar(done, total, step_watch.elapsed())));
    };
    const Jobs jobs{teacher.threads, interrupt.token(), show_progress};
    report::print(
        "                           nodes, against the best order's\n"
        "round    time     samples  light         informed\n");
    try {
        for (; round <= options.rounds; ++round) {
            const bool is_untrained = round == 1 && !options.settings.searcher.guide;
            const train::GuideRound done =
                train::train_guide(teacher, options.games / (is_untrained ? kUntrainedShare : 1),
                                   Random(options.settings.seed.value_or(1), round).bits(), jobs);
            teacher.guide = done.guide;
            if (round >= first_saved_round) system::replace_file(options.out, done.guide->encode());
            status.clear();
            report::print(fmt::format("{:5} {:6.0f}s {:>11}  {:.2f} to {:.2f}  {:.2f} to {:.2f}\n",
                                      round, stopwatch.elapsed().count(), with_commas(done.samples),
                                      done.before.light, done.after.light, done.before.informed,
                                      done.after.informed));
        }
    } catch (const Stopped&) {
        return ExitStatus::Interrupted;
    }
    return ExitStatus::Done;
}

}  // namespace

void add_train_guide(Command train) {
    const auto options = std::make_shared<GuideOptions>();
    Command command =
        train.subcommand("guide", "Learn the solver's move ordering from its own proofs");
    command
        .option("--out", "FILE", text_into(options->out),
                "The guide; a new file is written after each round")
        .writes(FileKind::Guide)
        .required();
    add_settings(command, options->settings, {"rules", "weights", "seed", "threads"});
    command.file_to_load(
        "--guide",
        [options](const std::string& name) {
            options->settings.searcher.guide = Guide::read(name);
        },
        "The guide to start from (default: none)");
    command.option("--rounds", "N", integer_into(options->rounds, 1, 1000),
                   fmt::format("Rounds of sampling and fitting (default {})", options->rounds));
    command.option("--games", "N", integer_into(options->games, 20, 10'000'000),
                   fmt::format("Games of each round (default {})", options->games));

    add_quiet_option(command);
    command.on_run([options] { return run_train_guide(*options); });
}

}  // namespace outflank::cli
