#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/play/saving.hpp"
#include "tools/play/terminal_game.hpp"
#include "tools/report/output.hpp"
#include "tools/results/output_file.hpp"

namespace outflank::cli {
namespace {

using play::PlayerKind;

/// A fair game for somebody who knows the rules and a little more.
constexpr Level kDefaultLevel{5};
/// Keeps the choice of an opening apart from the engine's lots, which have the same seed.
constexpr std::uint64_t kOpeningStream = 1;

struct PlayOptions {
    Settings settings;
    ByColour<std::optional<PlayerKind>> players;
    std::vector<std::string> inputs;
    std::optional<std::string> openings;
    std::optional<TimeControl> clock;
    std::optional<std::filesystem::path> save;

    /// If only one side is named, the other is of the other kind.
    [[nodiscard]] std::optional<ByColour<PlayerKind>> both_players() const {
        if (!players.black && !players.white) return std::nullopt;
        const auto against = [](std::optional<PlayerKind> other) {
            return other == PlayerKind::Human ? PlayerKind::Engine : PlayerKind::Human;
        };
        return ByColour<PlayerKind>{players.black.value_or(against(players.white)),
                                    players.white.value_or(against(players.black))};
    }
};

Command::Reader player_into(std::optional<PlayerKind>& player) {
    return [&player](const std::string& text) {
        if (text != "human" && text != "engine") {
            throw Error{fmt::format("\"{}\" is not human or engine", text)};
        }
        player = text == "human" ? PlayerKind::Human : PlayerKind::Engine;
    };
}

Game line_to_play_on(const PlayOptions& options, Inputs& openings) {
    const Settings& settings = options.settings;
    if (options.openings) {
        const std::vector<Game> lines = read_openings(openings, settings.rules);
        return lines[Random{settings.seed.value_or(0), kOpeningStream}.bits() % lines.size()];
    }
    Game line = read_line(options.inputs, settings.rules);
    if (line.outcome()) throw Error{"the game is already over; `outflank analyze` reviews it"};
    return line;
}

ExitStatus run_play(const PlayOptions& options) {
    Inputs openings{options.openings ? std::vector{*options.openings} : std::vector<std::string>{},
                    options.settings.rules};
    Game line = line_to_play_on(options, openings);
    const ExitStatus status = openings.finish();

    Settings settings = options.settings;
    settings.rules = line.start().rules();
    if (!settings.effort.has_limit()) settings.effort.level = kDefaultLevel;
    Session session{settings};
    session.start_game(std::move(line));
    results::OutputFile file{options.save};

    const system::InterruptWatch interruption;
    const std::optional<formats::Record> played =
        play::TerminalGame{session, options.clock, interruption.token()}.run(
            options.both_players());
    const bool is_whole = !interruption.interrupted();
    if (options.save && played) {
        const bool is_kept = file.would_keep(is_whole);
        file.write(play::saved_text(*options.save, *played));
        file.finish(is_whole);
        if (is_kept) report::print(play::describe_save(*options.save, *played));
    }
    return is_whole ? status : ExitStatus::Interrupted;
}

}  // namespace

void add_play(Command program) {
    const auto options = std::make_shared<PlayOptions>();
    Command command = program.subcommand("play", "Play in the terminal");
    Option input = command.option("input", "INPUT", append_to(options->inputs),
                                  "A game or position to play on from (default: the start)");
    input.reads().repeatable();
    command
        .option("--openings", "FILE", text_into(options->openings),
                "Start from a random line of this file, such as XOT's")
        .reads()
        .excludes(input);
    command.option(
        "--clock", "CLOCK",
        [options](const std::string& text) { options->clock = parse_time_control(text); },
        "For each side: SECONDS[+INCREMENT], SECONDS/move or none (the default)");
    const auto read_save = [options](const std::string& name) {
        options->save = play::save_target(name).path;
    };
    command
        .option("--save", "FILE", read_save,
                "Write the game to this .pgn, .sgf, .ggf or .txt when it ends or is abandoned")
        .writes(
            [](const std::filesystem::path& file) { return std::vector{play::save_target(file)}; });
    command.option("--black,--blue", "human|engine", player_into(options->players.black),
                   "Who plays X; with neither side named, you are asked");
    command.option("--white,--red", "human|engine", player_into(options->players.white),
                   "Who plays O");
    add_settings(command, options->settings, Setting::Group::Limit);
    add_player_settings(command, options->settings);
    command.on_run([options] { return run_play(*options); });
}

}  // namespace outflank::cli
