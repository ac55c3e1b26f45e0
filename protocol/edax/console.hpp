#pragma once

#include <vector>

#include "formats/record.hpp"
#include "protocol/edax/options.hpp"
#include "protocol/protocol.hpp"

namespace outflank::protocol::edax {

/// Edax's console, for the scripts and GUIs that match its text. Errors go to stderr.
class Console final : public Protocol {
public:
    /// The session must have been made from these settings, and given their time control.
    Console(Connection connection, ConsoleSettings settings);

    void start() override;
    Next receive(const InputLine& line) override;
    void finish(Next last) override;

private:
    struct Call {
        Words arguments;
        std::stop_token stop;
    };
    struct Command {
        std::string_view name;
        std::string_view short_name;
        std::string_view help;
        void (Console::*run)(Call&);
    };

    static std::span<const Command> commands();

    // Everything from here on runs in the background.
    void obey(const InputLine& line, const std::stop_token& stop);
    void dispatch(Call& call);
    /// Shows the board and makes the engine's own moves until it is the user's turn.
    void prompt(const std::stop_token& stop);
    /// Does what the settings say about a game that was just played out. True if another begins.
    bool wind_game_up(const std::stop_token& stop);

    void init(Call& call);
    void restart(Call& call);
    void setboard(Call& call);
    void play(Call& call);
    void go(Call& call);
    void hint(Call& call);
    void undo(Call& call);
    void redo(Call& call);
    void stop(Call& call);
    void help(Call& call);
    void load(Call& call);
    void save(Call& call);
    void book(Call& call);
    void show_version(Call& call);
    /// False if the line names none.
    bool set_option(Words line);
    void store_in_book(const std::stop_token& stop);
    void adopt(ConsoleSettings settings);
    void play_typed(Move move);

    void begin_game(formats::Record record);
    void note_moved(Colour colour);
    [[nodiscard]] int steps_to_own_turn() const;
    [[nodiscard]] std::string table(const Result& result, const Request& request) const;
    [[nodiscard]] bool is_quiet() const { return settings_.verbosity == Verbosity::Quiet; }
    [[nodiscard]] formats::Record record() const;

    ConsoleSettings settings_;
    /// As the game was set up or loaded, with all that its file said of it.
    formats::Record origin_;
    bool has_just_moved_ = false;
    /// The moves that `redo` can play again, the next one last.
    std::vector<Move> undone_;
    ByColour<Seconds> time_spent_;
    Stopwatch since_last_move_;
};

}  // namespace outflank::protocol::edax
