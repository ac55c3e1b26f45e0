#include <fmt/core.h>

#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/solve_run.hpp"

namespace outflank::cli {
namespace {

ExitStatus run_solve(SolveOptions options) {
    options.question.effort = options.settings.effort;
    if (options.obf && options.question.may_estimate()) {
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
    options->work.add_to(command);
    add_settings(command, options->settings, {"rules"});
    options->work.add_selection_to(command);
    command.option("--exact", "N", integer_into(question.exact_empties, 0, kSquareCount),
                   "Solve exactly from so many empty squares, whatever the limits");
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
    const Option csv = command.flag("--csv", options->csv, "Print CSV").excludes(json);
    command.flag("--obf", options->obf, "Print OBF with the answers")
        .excludes(json)
        .excludes(csv)
        .excludes(wld)
        .excludes(window);
    const Option out =
        command
            .option("--out", "FILE", text_into(options->out),
                    "Also add each result to this file: as JSON, unless --obf or --csv is given")
            .writes([options](const std::filesystem::path& path) {
                if (options->csv)
                    return std::vector<results::Target>{
                        {path, FileKind::SolutionsCsv, results::Writing::Create}};
                return std::vector{results::journal_target(
                    path, options->obf ? FileKind::Obf : FileKind::Solutions, options->resume)};
            });
    command.flag("--resume", options->resume, "Skip the positions that --out already holds")
        .needs(out)
        .excludes(csv);

    add_search_settings(command, options->settings);
    add_quiet_option(command);
    command.on_run([options] { return run_solve(*options); });
}

}  // namespace outflank::cli
