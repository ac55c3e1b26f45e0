#include <fmt/core.h>

#include "protocol/edax/display.hpp"
#include "protocol/serve.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

namespace edax = protocol::edax;

/// Edax's own default, which scripts that give `-solve` no level rely on.
constexpr Depth kDefaultSolveLevel{21};

struct EdaxOptions {
    Settings shared;
    /// Edax's options and their values, to be applied on top of the shared ones.
    std::vector<std::pair<const edax::ConsoleOption*, std::string>> given;
    std::optional<std::string> problems;
    bool quiet = false;
    bool gtp = false;
    bool nboard = false;
    bool cassio = false;

    [[nodiscard]] edax::ConsoleSettings load() const {
        edax::ConsoleSettings settings{.session = shared};
        for (const auto& [option, value] : given) {
            protocol::Words words{value};
            option->read(settings, words);
        }
        settings.quiet = settings.quiet || quiet;
        return settings;
    }
};

ExitStatus solve_problems(const std::string& file, edax::ConsoleSettings settings) {
    Effort& effort = settings.session.effort;
    if (!effort.has_limit()) {
        effort.midgame_depth = kDefaultSolveLevel;
    }
    settings.session.book.is_on = false;
    Session session{settings.session};
    const auto show = [&](std::string_view front, std::string_view text) {
        if (!settings.quiet) report::print(fmt::format("{}{}", front, text));
    };
    // This table's rule is a column shorter than the console's.
    const std::string rule = std::string{edax::kTableRule}.erase(edax::kTableRule.size() - 2, 1);
    show(" # |", edax::kTableHeader);
    show("---+", rule);

    Inputs inputs{{file}, settings.session.rules};
    std::uint64_t nodes = 0;
    Seconds elapsed{0};
    while (const std::optional<NumberedRecord> problem = inputs.next()) {
        const Position& position = problem->record.game.position();
        session.forget();
        const Result result = session.evaluate(position, 1, {});
        show(fmt::format("{:3}|", problem->index), edax::table_rows(result, position.side()));
        nodes += result.nodes;
        elapsed += result.elapsed;
    }
    show("---+", rule);
    const double speed =
        nodes > 0 ? static_cast<double>(nodes) / std::max(elapsed.count(), 1e-6) : 0;
    report::print(fmt::format("{}: {} nodes in {} ({:8.0f} nodes/s).\n", printable(file), nodes,
                              edax::time_text(elapsed), speed));
    return inputs.finish();
}

ExitStatus run_edax(const EdaxOptions& options) {
    const edax::ConsoleSettings settings = options.load();
    if (options.problems) return solve_problems(*options.problems, settings);
    if (options.gtp) {
        protocol::serve(settings.session, protocol::Dialect::Gtp);
    } else if (options.nboard) {
        protocol::serve(settings.session, protocol::Dialect::NBoard);
    } else if (options.cassio) {
        protocol::serve(settings.session, protocol::Dialect::Cassio);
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
        command.flag(name, options.quiet, help);
        return;
    }
    const auto read = [&option, &options](const std::string& value) {
        edax::ConsoleSettings trial;
        protocol::Words words{value};
        option.read(trial, words);
        options.given.emplace_back(&option, value);
    };
    command.option(name, std::string{option.value_name}, read, help);
}

}  // namespace

void add_edax(Command program) {
    const auto options = std::make_shared<EdaxOptions>();
    Command command = program.subcommand(
        "edax", "Stand in for Edax: its console, and its options with one dash or two");
    command.release_short_help_name();  // -h is the size of Edax's table
    for (const edax::ConsoleOption& option : edax::options())
        add_edax_option(command, option, *options);
    command.option("--solve", "FILE", text_into(options->problems), "Solve a file of positions")
        .reads();
    command.flag("--gtp", options->gtp, "Speak GTP");
    command.flag("--nboard", options->nboard, "Speak NBoard's protocol");
    command.flag("--cassio", options->cassio, "Speak Cassio's engine protocol");
    add_player_settings(command, options->shared);
    command.on_run([options] { return run_edax(*options); });
}

}  // namespace outflank::cli
