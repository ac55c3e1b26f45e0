#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/play/terminal_game.hpp"

namespace outflank::cli {
namespace {

using play::PlayerKind;

/// A fair game for somebody who knows the rules and a little more.
constexpr Level kDefaultLevel{5};

struct PlayOptions {
    Settings settings;
    ByColour<std::optional<PlayerKind>> players;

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

ExitStatus run_play(const PlayOptions& options) {
    Settings settings = options.settings;
    if (!settings.effort.has_limit()) settings.effort.level = kDefaultLevel;
    Session session{settings};
    const system::InterruptWatch interruption;
    play::TerminalGame{session, interruption.token()}.run(options.both_players());
    return interruption.interrupted() ? ExitStatus::Interrupted : ExitStatus::Done;
}

}  // namespace

void add_play(Command program) {
    const auto options = std::make_shared<PlayOptions>();
    Command command = program.subcommand("play", "Play in the terminal");
    command.option("--black,--blue", "human|engine", player_into(options->players.black),
                   "Who plays X; with neither side named, you are asked");
    command.option("--white,--red", "human|engine", player_into(options->players.white),
                   "Who plays O");
    add_settings(command, options->settings, Setting::Group::Limit);
    add_player_settings(command, options->settings);
    command.on_run([options] { return run_play(*options); });
}

}  // namespace outflank::cli
