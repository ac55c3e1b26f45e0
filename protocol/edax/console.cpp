#include "protocol/edax/console.hpp"

#include <array>
#include <cstdio>
#include <limits>

#include <fmt/core.h>

#include "formats/lines/board_line.hpp"
#include "formats/lines/transcript.hpp"
#include "protocol/edax/display.hpp"

namespace outflank::protocol::edax {
namespace {

void warn(std::string_view message) {
    std::fputs(fmt::format("outflank: {}\n", message).c_str(), stderr);
}

bool engine_plays(Mode mode, Colour colour) {
    return mode == Mode::Both || mode == (colour == Colour::Black ? Mode::Black : Mode::White);
}

}  // namespace

std::span<const Console::Command> Console::commands() {
    static constexpr std::array kCommands{
        Command{"init", "i", "Start from the usual position", &Console::init},
        Command{"new", "n", "Start again from the last position that was set", &Console::restart},
        Command{"setboard", "", "SQUARES SIDE: start from this position", &Console::setboard},
        Command{"play", "", "MOVES: play them, filling in passes", &Console::play},
        Command{"go", "", "Search, and play the best move", &Console::go},
        Command{"hint", "", "N: show the best N moves", &Console::hint},
        Command{"undo", "u", "Take a move back", &Console::undo},
        Command{"redo", "r", "Play it again", &Console::redo},
        Command{"stop", "", "End the search, and move no more unasked", &Console::stop},
        Command{"help", "?", "Show this list", &Console::help},
    };
    return kCommands;
}

Console::Console(Connection connection, const ConsoleSettings& settings)
    : Protocol{connection}, settings_{settings} {
    session().set_time_control(settings.time_control);
}

void Console::start() {
    background().post([this](const std::stop_token& stop) { prompt(stop); });
}

Protocol::Next Console::receive(const InputLine& line) {
    const std::string name = Words{line.text}.keyword();
    if (name == "quit" || name == "q" || name == "exit") return Next::Quit;
    if (name == "stop") background().interrupt();
    background().post([this, line](const std::stop_token& stop) { obey(line, stop); });
    return Next::Continue;
}

void Console::finish(Next last) {
    if (!background().finish(patience_after(last)))
        warn("the input ended, so a search was cut short");
    output().send("\n");
}

void Console::obey(const InputLine& line, const std::stop_token& stop) {
    output().send("\n");
    try {
        if (line.too_long) throw Error{"the line is too long"};
        Call call{Words{line.text}, stop};
        dispatch(call);
    } catch (const Error& error) {
        warn(fmt::format("{}: {}", excerpt(line.text), error.what()));
    }
    prompt(stop);
}

void Console::dispatch(Call& call) {
    std::string name = call.arguments.keyword();
    if (name.empty() || name.starts_with('#')) return;
    const bool is_set = name == "set";
    if (is_set) name = call.arguments.keyword();

    // "n" is a new game, but "n 4" is four threads.
    const ConsoleOption* const option = option_named(name);
    if (option != nullptr && (name != "n" || !call.arguments.empty())) {
        set_option(*option, call.arguments);
        return;
    }
    if (is_set) throw Error{"there is no such option"};
    for (const Command& command : commands()) {
        if (name != command.name && name != command.short_name) continue;
        (this->*command.run)(call);
        return;
    }
    const std::optional<Move> move = formats::move_named(name);
    if (!move) throw Error{"this is no command and no move; try help"};
    play_typed(*move);
}

void Console::prompt(const std::stop_token& stop) {
    for (;;) {
        const Position& position = session().position();
        if (!settings_.quiet) {
            output().send('\n' + board_text(session().game(), time_spent_) + '\n');
            if (position.is_over()) output().send(std::string{kGameOver} + '\n');
        }
        const bool moves_unasked = engine_plays(settings_.mode, position.side());
        if (!moves_unasked || position.is_over() || stop.stop_requested()) break;
        output().send("\n");
        Call unasked{Words{""}, stop};
        go(unasked);
    }
    output().send(">");
}

void Console::init(Call& /*call*/) {
    begin_game(Position{session().rules()});
}

void Console::restart(Call& /*call*/) {
    begin_game(session().game().start());
}

void Console::setboard(Call& call) {
    begin_game(formats::parse_board_field(call.arguments.rest(), session().rules()));
}

void Console::play(Call& call) {
    std::string letters;
    while (!call.arguments.empty()) letters += call.arguments.keyword();
    Game game = session().game();
    for (std::string_view rest = letters; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.starts_with("pass") ? 4 : 2);
        const Move move = Words{name}.move();
        // As steps of their own, so that `undo` counts them as Edax does.
        if (!move.is_pass() && game.position().must_pass()) game.play(Move::pass());
        game.play(move);
        rest.remove_prefix(name.size());
    }
    const Colour mover = session().position().side();
    session().game() = std::move(game);
    note_moved(mover);
}

void Console::play_typed(Move move) {
    const Position turn = session().position();
    if (turn.is_over()) throw Error{"the game is over"};
    session().game().play(turn.side(), move);
    note_moved(turn.side());
    output().send(fmt::format("\nYou play {}\n", upper_case(two_letters(move))));
}

void Console::go(Call& call) {
    const Position turn = session().position();
    if (turn.is_over()) {
        output().send('\n' + std::string{kGameOver});
        return;
    }
    since_last_move_ = {};
    const Result result = session().play_move(turn, call.stop);
    note_moved(turn.side());
    output().send(fmt::format("{}\nEdax plays {}\n",
                              settings_.quiet ? "" : table(result, turn.side()),
                              upper_case(two_letters(result.lines.front().move))));
}

void Console::hint(Call& call) {
    const int move_count =
        call.arguments.empty() ? 1 : call.arguments.integer(1, std::numeric_limits<int>::max());
    const Position& position = session().position();
    if (position.is_over()) return;
    output().send(table(session().evaluate(position, move_count, call.stop), position.side()));
}

void Console::undo(Call& /*call*/) {
    Game& game = session().game();
    for (int step = 0; step < steps_to_own_turn() && !game.history().empty(); ++step) {
        undone_.push_back(game.history().back().move);
        game.undo();
    }
}

void Console::redo(Call& /*call*/) {
    for (int step = 0; step < steps_to_own_turn() && !undone_.empty(); ++step) {
        session().game().play(undone_.back());
        undone_.pop_back();
    }
}

void Console::stop(Call& /*call*/) {
    settings_.mode = Mode::Neither;
}

void Console::help(Call& /*call*/) {
    std::string text = "Type a square or pass to move, quit to leave, or a command:\n";
    const auto list = [&text](const auto& row, std::string_view value) {
        const std::string what = fmt::format("{}{}{}", value, value.empty() ? "" : ": ", row.help);
        text += fmt::format("  {:16}{:3}{}\n", row.name, row.short_name, what);
    };
    for (const Command& command : commands()) list(command, "");
    for (const ConsoleOption& option : options()) list(option, option.value_name);
    output().send(text);
}

void Console::set_option(const ConsoleOption& option, Words& value) {
    ConsoleSettings changed = settings_;
    option.read(changed, value);
    changed.session.seed.reset();
    session().configure(changed.session);
    if (changed.time_control != settings_.time_control) {
        session().set_time_control(changed.time_control);
    }
    settings_ = std::move(changed);
}

void Console::begin_game(const Position& start) {
    session().start_game(Game{start});
    undone_.clear();
    time_spent_ = {};
    since_last_move_ = {};
}

void Console::note_moved(Colour colour) {
    undone_.clear();
    time_spent_[colour] += since_last_move_.elapsed();
    since_last_move_ = {};
}

int Console::steps_to_own_turn() const {
    return settings_.mode == Mode::White || settings_.mode == Mode::Black ? 2 : 1;
}

std::string Console::table(const Result& result, Colour side) const {
    if (settings_.quiet) return table_rows(result, side);
    return fmt::format("{0}{1}{2}{1}", kTableHeader, kTableRule, table_rows(result, side));
}

}  // namespace outflank::protocol::edax
