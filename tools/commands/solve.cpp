#include <fmt/core.h>

#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/solve_run.hpp"

namespace outflank::cli {
namespace {

ExitStatus run_solve(SolveOptions options) {
    const Effort& effort = options.question.effort = options.settings.effort;
    if (options.obf && (effort.has_limit() || effort.limits.confidence)) {
        throw UsageError{"--obf states exact scores, so it takes no limit"};
    }
    return solve_inputs(options);
}

}  // namespace

void add_solve(Command program) {
    const auto options = std::make_shared<SolveOptions>();
    Question& question = options->question;
    Command command =
        program.subcommand("solve", "Value positions: exactly, unless a limit is given");
    add_inputs_argument(command, options->inputs);
    add_settings(command, options->settings, {"rules"});
    command.option("--empties", "N", integer_into(options->empties, 0, kSquareCount),
                   "Of each game, take the position with so many empty squares");
    command.flag("--all", question.all_moves, "Give every legal move's score");
    const Option wld =
        command.flag("--wld", question.win_loss_draw, "Prove only win, loss or draw");
    const auto read_window = [&question](const std::string& text) {
        question.window = parse_window(text);
    };
    const Option window =
        command
            .option("--window", "A,B", read_window, "Prove the score only if it is between A and B")
            .excludes(wld);

    const Option json = command.flag("--json", options->json, "Print JSON Lines");
    command.flag("--obf", options->obf, "Print OBF with the answers")
        .excludes(json)
        .excludes(wld)
        .excludes(window);
    const Option out =
        command.option("--out", "FILE", text_into(options->out),
                       "Also add each result to this file, as JSON or with --obf as OBF");
    command.flag("--resume", options->resume, "Skip the positions that --out already holds")
        .needs(out);
    add_shard_option(command, options->shard);
    add_search_settings(command, options->settings);
    command.on_run([options] { return run_solve(*options); });
}

}  // namespace outflank::cli
