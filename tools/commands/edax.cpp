#include <fmt/core.h>

#include "base/log.hpp"
#include "protocol/edax/book_file.hpp"
#include "protocol/edax/display.hpp"
#include "protocol/edax/problems.hpp"
#include "protocol/game_files.hpp"
#include "protocol/serve.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

namespace edax = protocol::edax;

constexpr const char* kEdaxStartFile = "edax.ini";

struct EdaxOptions {
    /// A script that sets a low level expects a weak player, not one that opens from our book.
    Settings shared{.book = {.is_on = false}};
    /// Edax's options and their values, to be applied on top of the shared ones and `edax.ini`.
    std::vector<std::pair<const edax::ConsoleOption*, std::string>> given;
    std::optional<std::string> problems;
    std::optional<protocol::Dialect> dialect;

    [[nodiscard]] edax::ConsoleSettings load() const {
        edax::ConsoleSettings settings{.session = shared};
        if (std::error_code ignored; std::filesystem::exists(kEdaxStartFile, ignored)) {
            edax::read_option_file(settings, kEdaxStartFile);
        }
        for (const auto& [option, value] : given) {
            protocol::Words words{value};
            option->read(settings, words);
        }
        return settings;
    }
};

/// Here and not with the options, since a file of options can name them too.
void start_edax_logs(const edax::ConsoleSettings& settings, const EdaxOptions& options,
                     bool is_forced) {
    results::FileUses uses{.inputs = settings.option_files, .is_forced = is_forced};
    uses.inputs.push_back(settings.book_file);
    uses.inputs.emplace_back(options.problems.value_or(""));
    for (const std::filesystem::path& file : settings.log_files) {
        uses.outputs.push_back({file, FileKind::Log, results::Writing::Append});
    }
    if (const std::filesystem::path& file = settings.after_game.file; !file.empty()) {
        uses.outputs.push_back(
            {file, kind_of(protocol::format_by_ending(file)), results::Writing::Append});
    }
    results::pass_gate(uses);
    for (const std::filesystem::path& file : settings.log_files) start_log(file, false);
}

ExitStatus solve_problems(const std::string& file, const edax::ConsoleSettings& settings) {
    edax::ProblemRun run{settings, report::print};
    Inputs inputs{{file}, settings.session.rules};
    while (const std::optional<NumberedRecord> problem = inputs.next()) {
        run.solve(problem->index, problem->record);
    }
    run.finish(file);
    return inputs.finish();
}

ExitStatus run_edax(const EdaxOptions& options, bool is_forced) {
    edax::ConsoleSettings settings = options.load();
    start_edax_logs(settings, options, is_forced);
    if (options.problems) return solve_problems(*options.problems, settings);
    edax::open_book(settings);
    if (options.dialect) {
        protocol::serve(settings.session, *options.dialect, settings.time_control);
    } else {
        protocol::serve_edax_console(settings);
    }
    return ExitStatus::Done;
}

void add_edax_option(Command& command, const edax::ConsoleOption& option, EdaxOptions& options) {
    const std::string name = fmt::format("--{}", option.name);
    const std::string help = option.short_name.empty()
                                 ? std::string{option.help}
                                 : fmt::format("{} (also -{})", option.help, option.short_name);
    if (option.value_name.empty()) {
        command.flag(
            name, [&option, &options] { options.given.emplace_back(&option, ""); }, help);
        return;
    }
    const auto read = [&option, &options](const std::string& value) {
        edax::ConsoleSettings trial;
        protocol::Words words{value};
        if (option.value_name != "FILE") option.read(trial, words);
        options.given.emplace_back(&option, value);
    };
    command.option(name, std::string{option.value_name}, read, help);
}

void add_edax_dialect(Command& command, EdaxOptions& options, const std::string& name,
                      std::optional<protocol::Dialect> dialect, const std::string& help) {
    command.flag(
        name, [&options, dialect] { options.dialect = dialect; }, help);
}

}  // namespace

void add_edax(Command program) {
    using protocol::Dialect;
    const auto options = std::make_shared<EdaxOptions>();
    Command command = program.subcommand(
        "edax", "Stand in for Edax: its console, and its options with one dash or two");
    command.release_short_help_name();  // -h is the size of Edax's table
    for (const edax::ConsoleOption& option : edax::options()) {
        add_edax_option(command, option, *options);
    }
    command.option("--solve", "FILE", text_into(options->problems), "Solve a file of positions")
        .reads();
    command.flag("--banner", edax::print_banner,
                 "Print the version on stderr, and go on (also -v)");
    add_edax_dialect(command, *options, "--edax", std::nullopt, "Be Edax's console, as by default");
    add_edax_dialect(command, *options, "--gtp", Dialect::Gtp, "Speak GTP");
    add_edax_dialect(command, *options, "--nboard", Dialect::NBoard, "Speak NBoard's protocol");
    add_edax_dialect(command, *options, "--cassio", Dialect::Cassio, "Speak Cassio's protocol");
    add_player_settings(command, options->shared);
    command.on_run([options, command] { return run_edax(*options, command.is_forced()); });
}

}  // namespace outflank::cli
