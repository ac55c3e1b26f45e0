#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "player/session.hpp"
#include "protocol/words.hpp"
#include "tools/play/board_view.hpp"
#include "tools/play/keyboard.hpp"

namespace outflank::play {

enum class PlayerKind : std::uint8_t { Human, Engine };

/// One game in the terminal, between people, engines or one of each.
class TerminalGame {
public:
    TerminalGame(Session& session, std::stop_token interruption)
        : session_{session}, keyboard_{std::move(interruption)} {}

    /// Asks who plays, unless that is given. Returns when the game is over or abandoned.
    void run(std::optional<ByColour<PlayerKind>> players);

private:
    struct Command {
        std::string_view name;
        std::string_view usage;
        std::string_view help;
        void (TerminalGame::*run)(protocol::Words&);
    };

    static std::span<const Command> commands();

    [[nodiscard]] ByColour<PlayerKind> ask_for_players();
    void introduce();
    void play_turn();
    void ask_human();
    void try_move(std::string_view text);
    void announce_step();
    void show_transcript();
    /// Searches in the background, so that the keyboard stays alive.
    Result think(const std::function<Result(const std::stop_token&)>& search);

    void hint(protocol::Words& arguments);
    void undo(protocol::Words& arguments);
    void level(protocol::Words& arguments);
    void board(protocol::Words& arguments);
    void rules(protocol::Words& arguments);
    void help(protocol::Words& arguments);

    Session& session_;
    Keyboard keyboard_;
    Look look_ = Look::of_output();
    ByColour<PlayerKind> players_;
};

}  // namespace outflank::play
