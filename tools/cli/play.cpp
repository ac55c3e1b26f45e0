#include <fmt/core.h>

#include "engine/system/signals.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/session_options.hpp"
#include "tools/play/terminal_game.hpp"

namespace outflank::cli {
namespace {

using play::Player;

/// A fair game for somebody who knows the rules and a little more.
constexpr Level kDefaultLevel{5};

struct PlayOptions {
    PlayerOptions engine;
    ByColour<std::optional<Player>> players;

    /// If only one side is named, the other is of the other kind.
    [[nodiscard]] std::optional<ByColour<Player>> both_players() const {
        if (!players.black && !players.white) return std::nullopt;
        const auto against = [](std::optional<Player> other) {
            return other == Player::Human ? Player::Engine : Player::Human;
        };
        return ByColour<Player>{players.black.value_or(against(players.white)),
                                players.white.value_or(against(players.black))};
    }
};

Command::Reader player_into(std::optional<Player>& player) {
    return [&player](const std::string& text) {
        if (text != "human" && text != "engine") {
            throw Error{fmt::format("\"{}\" is not human or engine", text)};
        }
        player = text == "human" ? Player::Human : Player::Engine;
    };
}

ExitStatus run_play(const PlayOptions& options) {
    protocol::Session session{options.engine.load()};
    protocol::Effort& effort = session.effort();
    if (!effort.level && !effort.limits.has_bound()) effort.level = kDefaultLevel;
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
    options->engine.add_to(command);
    command.on_run([options] { return run_play(*options); });
}

}  // namespace outflank::cli
