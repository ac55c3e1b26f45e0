#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "player/session.hpp"
#include "protocol/words.hpp"
#include "tools/play/board_view.hpp"
#include "tools/play/keyboard.hpp"
#include "tools/play/timeline.hpp"

namespace outflank::play {

enum class PlayerKind : std::uint8_t { Human, Engine };

/// One game in the terminal, between people, engines or one of each.
class TerminalGame {
public:
    /// Plays on from the session's game, which must not be over.
    TerminalGame(Session& session, std::optional<TimeControl> clock, std::stop_token interruption);

    /// Asks who plays, unless that is given. Gives the game when it is over or abandoned; nothing
    /// if the player has left before it began.
    std::optional<formats::Record> run(std::optional<ByColour<PlayerKind>> players);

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
    void announce_steps(std::size_t count);
    void show_board();
    void show_transcript();
    [[nodiscard]] formats::Record record() const;
    /// " (4:05)" for the mover, or nothing without clocks. Throws `OutOfTime`.
    [[nodiscard]] std::string running_clock() const;
    /// Searches in the background, so that the keyboard stays alive.
    Result think(const std::function<Result(const std::stop_token&)>& search);

    void hint(protocol::Words& arguments);
    void undo(protocol::Words& arguments);
    void redo(protocol::Words& arguments);
    void save(protocol::Words& arguments);
    void level(protocol::Words& arguments);
    void board(protocol::Words& arguments);
    void rules(protocol::Words& arguments);
    void help(protocol::Words& arguments);

    Session& session_;
    Timeline timeline_;
    Keyboard keyboard_;
    Look look_ = Look::of_output();
    ByColour<PlayerKind> players_;
    /// No clock runs while the menu is shown.
    bool has_begun_ = false;
};

}  // namespace outflank::play
