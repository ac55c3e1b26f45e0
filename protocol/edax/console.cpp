#include "protocol/edax/console.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "formats/lines/board_line.hpp"
#include "formats/lines/transcript.hpp"
#include "protocol/edax/book_file.hpp"
#include "protocol/edax/display.hpp"
#include "protocol/game_files.hpp"

namespace outflank::protocol::edax {
namespace {

/// A failure is reported, and the console goes on.
template <typename Run>
void attempt(std::string_view what, const Run& run) {
    try {
        within_memory(run);
    } catch (const Error& error) {
        warn(fmt::format("{}: {}", what, error.what()));
    }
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
        Command{"load", "o", "FILE: take the first game of a file in any format", &Console::load},
        Command{"open", "", "FILE: the same", &Console::load},
        Command{"save", "s", "FILE: write the game, as .txt, .ggf, .sgf or .pgn", &Console::save},
        Command{"book", "b", "on, off, randomness N, load FILE, or store the game", &Console::book},
        Command{"version", "v", "Print the version on stderr", &Console::show_version},
        Command{"stop", "", "End the search, and move no more unasked", &Console::stop},
        Command{"help", "?", "Show this list", &Console::help},
    };
    return kCommands;
}

Console::Console(Connection connection, ConsoleSettings settings)
    : Protocol{connection}, settings_{std::move(settings)} {}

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
    if (!background().finish(patience_after(last))) warn("quit has cut a search short");
    output().send("\n");
}

void Console::obey(const InputLine& line, const std::stop_token& stop) {
    output().send("\n");
    attempt(excerpt(line.text), [&] {
        if (line.too_long) throw Error{"the line is too long"};
        Call call{Words{line.text}, stop};
        dispatch(call);
    });
    prompt(stop);
}

void Console::dispatch(Call& call) {
    const Words line = call.arguments;
    const std::string name = call.arguments.keyword();
    if (name.empty() || name.starts_with('#')) return;
    // "n" is a new game, but "n 4" is four threads.
    const bool is_threads = name == "n" && !call.arguments.empty();
    for (const Command& command : commands()) {
        if (is_threads || (name != command.name && name != command.short_name)) continue;
        (this->*command.run)(call);
        return;
    }
    if (set_option(line)) return;
    if (name == "set") throw Error{"there is no such option"};
    const std::optional<Move> move = formats::move_named(name);
    if (!move) throw Error{"this is no command and no move; try help"};
    play_typed(*move);
}

void Console::prompt(const std::stop_token& stop) {
    for (;;) {
        const Position position = session().position();
        if (!is_quiet()) {
            output().send('\n' + board_text(session().game(), time_spent_) + '\n');
            if (position.is_over()) output().send(std::string{kGameOver} + '\n');
        }
        if (std::exchange(has_just_moved_, false) && position.is_over() && wind_game_up(stop)) {
            continue;
        }
        const bool moves_unasked = engine_plays(settings_.mode, position.side());
        if (!moves_unasked || position.is_over() || stop.stop_requested()) break;
        output().send("\n");
        Call unasked{Words{""}, stop};
        go(unasked);
    }
    output().send(">");
}

bool Console::wind_game_up(const std::stop_token& stop) {
    const AfterGame rules = settings_.after_game;
    if (!rules.file.empty()) attempt("game-file", [&] { append_game(rules.file, record()); });
    if (rules.stores_in_book) attempt("auto-store", [&] { store_in_book(stop); });
    if (rules.swaps_colours && steps_to_own_turn() > 1) {
        settings_.mode = settings_.mode == Mode::White ? Mode::Black : Mode::White;
    }
    if (rules.games_left > 1) {
        --settings_.after_game.games_left;
    } else if (rules.quits || !rules.starts_anew) {
        if (rules.quits) background().shut_down();
        return false;
    }
    begin_game({.game = Game{session().game().start()}});
    return true;
}

void Console::init(Call& /*call*/) {
    begin_game({.game = Game{Position{session().rules()}}});
}

void Console::restart(Call& /*call*/) {
    begin_game({.game = Game{session().game().start()}});
}

void Console::setboard(Call& call) {
    begin_game(
        {.game = Game{formats::parse_board_field(call.arguments.rest(), session().rules())}});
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
    output().send(fmt::format("\nYou play {}\n", announced(move)));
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
                              is_quiet() ? "" : table(result, {.position = turn}),
                              announced(result.lines.front().move)));
}

void Console::hint(Call& call) {
    const int move_count =
        call.arguments.empty() ? 1 : call.arguments.integer(1, std::numeric_limits<int>::max());
    const Position& position = session().position();
    if (position.is_over()) return;
    const Request request{.position = position,
                          .limits = session().limits_for(position),
                          .move_count = move_count,
                          .window = settings_.window()};
    output().send(table(session().advise(request, call.stop), request));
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
        text += fmt::format("  {:16}{:4}{}\n", row.name, row.short_name, what);
    };
    for (const Command& command : commands()) list(command, "");
    for (const ConsoleOption& option : options()) list(option, option.value_name);
    output().send(text);
}

void Console::load(Call& call) {
    begin_game(load_game(call.arguments.file_name(), session().rules(), call.stop));
    settings_.session.rules = session().rules();
}

void Console::save(Call& call) {
    save_game(call.arguments.file_name(), record());
}

void Console::book(Call& call) {
    const std::string what = call.arguments.keyword();
    const std::string_view rest = call.arguments.rest();
    if (what == "store") return store_in_book(call.stop);
    std::string option;
    if (what == "on" || what == "off") option = "book-usage " + what;
    if (what == "randomness") option = fmt::format("book-randomness {}", rest);
    if (what == "load" || what == "open") option = fmt::format("book-file {}", rest);
    if (!set_option(Words{option})) throw Error{"try on, off, randomness, load or store"};
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is a row of the table
void Console::show_version(Call& /*call*/) {
    print_banner();
}

bool Console::set_option(Words line) {
    ConsoleSettings changed = settings_;
    changed.option_files.clear();
    if (!read_option(changed, line)) return false;
    if (changed.log_files != settings_.log_files)
        throw Error{"a log can be named only at the start"};
    if (changed.book_file != settings_.book_file || changed.uses_book != settings_.uses_book) {
        open_book(changed);
    }
    adopt(std::move(changed));
    return true;
}

void Console::store_in_book(const std::stop_token& stop) {
    const bool is_whole = session().learn(session().lesson_for(book_to_store_in(settings_)), stop);
    ConsoleSettings changed = settings_;
    changed.session.book = session().settings().book;
    open_book(changed);
    adopt(std::move(changed));
    if (!is_whole) throw Error{"it was stopped; store the game again to finish"};
}

void Console::adopt(ConsoleSettings settings) {
    settings.session.seed.reset();
    session().configure(settings.session);
    if (settings.time_control != settings_.time_control) {
        session().set_time_control(settings.time_control);
    }
    settings_ = std::move(settings);
}

formats::Record Console::record() const {
    formats::Record record = origin_;
    record.game = session().game();
    const auto now = record.game.history();
    const auto before = origin_.game.history();
    const auto parting =
        std::ranges::mismatch(now, before, {}, &Game::Step::move, &Game::Step::move);
    if (parting.in1 == now.end() && parting.in2 == before.end()) return record;
    record.notes.resize(std::min<std::size_t>(record.notes.size(), parting.in1 - now.begin()));
    record.result.reset();
    record.answers.clear();
    record.set_tag(formats::tags::kTermination, "");
    return record;
}

void Console::begin_game(formats::Record record) {
    session().start_game(record.game);
    origin_ = std::move(record);
    undone_.clear();
    time_spent_ = {};
    since_last_move_ = {};
}

void Console::note_moved(Colour colour) {
    has_just_moved_ = true;
    undone_.clear();
    time_spent_[colour] += since_last_move_.elapsed();
    since_last_move_ = {};
}

int Console::steps_to_own_turn() const {
    return settings_.mode == Mode::White || settings_.mode == Mode::Black ? 2 : 1;
}

std::string Console::table(const Result& result, const Request& request) const {
    const std::string rows = table_rows(result, request);
    return is_quiet() ? rows : fmt::format("{0}{1}{2}{1}", kTableHeader, kTableRule, rows);
}

}  // namespace outflank::protocol::edax
