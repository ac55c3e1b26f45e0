#include "tools/play/terminal_game.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <tuple>

#include <fmt/core.h>

#include "formats/fields.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/writer.hpp"
#include "player/opening_names.hpp"
#include "protocol/background.hpp"
#include "protocol/protocol.hpp"
#include "tools/play/rule_book.hpp"
#include "tools/play/saving.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::play {
namespace {

using protocol::Words;
using report::print;

/// Advice should be good however weak the opponent is.
constexpr Level kHintLevel{14};
constexpr Seconds kHintTime{1};

/// Whether the word is `name` or its first letter.
bool stands_for(std::string_view word, std::string_view name) {
    return word == name || word == name.substr(0, 1);
}

/// A player who must pass at once is the second to move.
Colour first_mover(const Position& position) {
    return position.must_pass() ? opposite(position.side()) : position.side();
}

}  // namespace

TerminalGame::TerminalGame(Session& session, std::optional<TimeControl> clock,
                           std::stop_token interruption)
    : session_{session}, timeline_{session.game(), clock}, keyboard_{std::move(interruption)} {
    session_.set_clocks(timeline_.clocks());
}

std::span<const TerminalGame::Command> TerminalGame::commands() {
    static constexpr std::array kCommands{
        Command{"hint", "hint", "Score each of your moves", &TerminalGame::hint},
        Command{"undo", "undo", "Take back your last move", &TerminalGame::undo},
        Command{"redo", "redo", "Play again what you took back", &TerminalGame::redo},
        Command{"save", "save FILE", "Write the game to a .pgn, .sgf, .ggf or .txt",
                &TerminalGame::save},
        Command{"level", "level N", "Set the engine's strength, from 1 to 20",
                &TerminalGame::level},
        Command{"board", "board", "Show the board again", &TerminalGame::board},
        Command{"rules", "rules", "Read the rules", &TerminalGame::rules},
        Command{"help", "help", "Show this list", &TerminalGame::help},
    };
    return kCommands;
}

std::optional<formats::Record> TerminalGame::run(std::optional<ByColour<PlayerKind>> players) {
    const Game& game = session_.game();
    const Rules rules = session_.rules();
    std::optional<Colour> loser_on_time;
    try {
        players_ = players ? *players : ask_for_players();
        has_begun_ = true;
        timeline_.start_turn();
        introduce();
        while (!game.outcome()) play_turn();
    } catch (const Abandoned&) {
        print("\nGame abandoned.\n");
    } catch (const OutOfTime&) {
        loser_on_time = game.position().side();
        print(fmt::format("\nGame over. {} has run out of time, and {} wins.\n",
                          title_of(rules, *loser_on_time),
                          title_of(rules, opposite(*loser_on_time))));
    }
    if (!has_begun_) return std::nullopt;
    if (const auto outcome = game.outcome()) print(describe_outcome(rules, *outcome));
    show_transcript();

    formats::Record played = record();
    if (loser_on_time) {
        played.result = formats::GameResult{.winner = opposite(*loser_on_time)};
        played.set_tag(formats::tags::kTermination, formats::tags::kOutOfTime);
    }
    return played;
}

ByColour<PlayerKind> TerminalGame::ask_for_players() {
    const RuleSet& set = rule_set(session_.rules());
    const Colour first = first_mover(session_.position());
    // Nobody chooses a side in a position unseen.
    if (session_.position() != Position{set.id}) print(draw_board(session_.game(), {}, look_));
    const auto alone_as = [](Colour colour) {
        ByColour<PlayerKind> players{PlayerKind::Engine, PlayerKind::Engine};
        players[colour] = PlayerKind::Human;
        return players;
    };
    for (;;) {
        print(
            fmt::format("Who plays {}?\n\n"
                        "  1  You as {}, moving first, against the engine\n"
                        "  2  You as {}, moving second, against the engine\n"
                        "  3  Two people\n"
                        "  4  The engine against itself\n"
                        "  5  Read the rules first\n\n",
                        set.name, set.colour_names[first], set.colour_names[opposite(first)]));
        const std::string answer = keyboard_.ask([] { return "Your choice (Esc leaves): "; });
        Words words{answer};
        const std::string choice = words.keyword();
        if (choice == "1" || choice == set.colour_names[first]) return alone_as(first);
        if (choice == "2" || choice == set.colour_names[opposite(first)]) {
            return alone_as(opposite(first));
        }
        if (choice == "3") return {PlayerKind::Human, PlayerKind::Human};
        if (choice == "4") return {PlayerKind::Engine, PlayerKind::Engine};
        if (stands_for(choice, "quit")) throw Abandoned{};
        if (choice == "5" || choice == "rules") {
            rules(words);
        } else {
            print("Please type a number from 1 to 5.\n\n");
        }
    }
}

void TerminalGame::introduce() {
    const std::optional<Level> strength = session_.settings().effort.level;
    const auto describe = [&](Colour colour) {
        const std::string engine =
            strength ? fmt::format("the engine at level {}", strength->count()) : "the engine";
        return fmt::format("{}: {}.", title_of(session_.rules(), colour),
                           players_[colour] == PlayerKind::Human ? "human" : engine);
    };
    const Colour first = first_mover(session_.position());
    const bool has_human = players_ != ByColour<PlayerKind>{PlayerKind::Engine, PlayerKind::Engine};
    print(fmt::format(
        "\n{} {}\n{}Esc leaves the game.\n", describe(first), describe(opposite(first)),
        has_human ? "Type a square such as d3, or hint, undo, save, rules or help. " : ""));
    const Game& game = session_.game();
    if (!game.history().empty()) print(fmt::format("So far: {}\n", formats::transcript_of(game)));
    announce_steps(0);
}

void TerminalGame::play_turn() {
    const Position turn = session_.position();
    if (turn.must_pass()) {
        timeline_.play(Move::pass());
    } else if (players_[turn.side()] == PlayerKind::Engine) {
        session_.set_clocks(timeline_.clocks());
        const Result result =
            think([&](const std::stop_token& stop) { return session_.choose_move(turn, stop); });
        timeline_.play(result.lines.front().move);
    } else {
        ask_human();
        return;
    }
    announce_steps(1);
}

void TerminalGame::ask_human() {
    const std::string answer = keyboard_.ask([this] {
        return fmt::format("{} to move{}: ", title_of(session_.rules(), session_.position().side()),
                           running_clock());
    });
    Words words{answer};
    std::string name = words.keyword();
    if (name.empty()) return;
    if (stands_for(name, "quit") || name == "exit") throw Abandoned{};
    if (name == "?") name = "help";
    if (const Command* const command = protocol::find_named(commands(), name)) {
        (this->*command->run)(words);
    } else {
        try_move(answer);
    }
}

void TerminalGame::try_move(std::string_view text) {
    std::string name{text};
    std::erase(name, ' ');
    try {
        const std::optional<Move> move = formats::move_named(name);
        if (!move) {
            throw IllegalMove{excerpt(text) +
                              " is not a letter from a to h and a number from 1 to 8"};
        }
        timeline_.play(*move);
        announce_steps(1);
    } catch (const IllegalMove& reason) {
        print(fmt::format("Invalid move: {}.\n", reason.what()));
    }
}

void TerminalGame::announce_steps(std::size_t count) {
    const Game& game = session_.game();
    for (const Game::Step& step : game.history().last(count)) print(describe_step(step));
    const std::string_view opening = opening_name_of(game.position());
    if (!opening.empty()) print(fmt::format("Opening: {}\n", opening));
    show_board();
}

void TerminalGame::show_board() {
    const TimesLeft times{timeline_.time_left(Colour::Black), timeline_.time_left(Colour::White)};
    print(draw_board(session_.game(), times, look_));
}

void TerminalGame::show_transcript() {
    if (session_.game().history().empty()) return;
    const formats::Record played = record();
    const std::string line = formats::Writer::create(formats::Format::Transcript)->add(played);
    // Any start but the usual one stands before the moves, with blanks that a shell would split at.
    print(fmt::format(
        "\nTranscript, to review with \"outflank analyze{0} TRANSCRIPT\":\n{1}{2}{1}\n",
        rules_option(session_.rules()), played.has_usual_start() ? "" : "'", trimmed(line)));
}

formats::Record TerminalGame::record() const {
    formats::Record played = timeline_.record();
    const std::optional<Level> strength = session_.settings().effort.level;
    const std::string engine =
        strength ? fmt::format("outflank level {}", strength->count()) : "outflank";
    for (const Colour colour : {Colour::Black, Colour::White})
        played.players[colour] = players_[colour] == PlayerKind::Human ? "Human" : engine;
    formats::set_date(played, std::to_string(std::time(nullptr)));
    return played;
}

std::string TerminalGame::running_clock() const {
    const std::optional<Seconds> left = timeline_.time_left(session_.position().side());
    if (!left || !has_begun_) return "";
    if (*left == Seconds{0}) throw OutOfTime{};
    return fmt::format(" ({})", clock_face(*left));
}

Result TerminalGame::think(const std::function<Result(const std::stop_token&)>& search) {
    report::StatusLine status;
    const auto show_status = [&] { status.show("Thinking..." + running_clock()); };
    show_status();
    Result result;
    std::stop_source done;
    protocol::Background background;
    const std::stop_callback on_failure{background.shutdown_token(), [&] { done.request_stop(); }};
    background.post([&](const std::stop_token& stop) {
        result = search(stop);
        done.request_stop();
    });
    keyboard_.wait_until(done, show_status);
    background.finish();
    return result;
}

void TerminalGame::hint(Words& /*arguments*/) {
    const Position& position = session_.position();
    const Request request{.position = position,
                          .limits = within_level({.move_time = kHintTime}, kHintLevel, position),
                          .move_count = kAllMoves};
    print(describe_scores(
        think([&](const std::stop_token& stop) { return session_.advise(request, stop); })));
}

void TerminalGame::undo(Words& /*arguments*/) {
    const auto history = session_.game().history();
    const auto chosen = std::find_if(history.rbegin(), history.rend(), [&](const Game::Step& step) {
        return players_[step.colour] == PlayerKind::Human && !step.move.is_pass();
    });
    if (chosen == history.rend()) {
        print("There is no move to take back.\n");
        return;
    }
    print(fmt::format("{} takes back {}.\n", title_of(session_.rules(), chosen->colour),
                      chosen->move.name()));
    timeline_.undo(chosen - history.rbegin() + 1);
    show_board();
}

void TerminalGame::redo(Words& /*arguments*/) {
    if (const std::size_t steps = timeline_.redo(); steps > 0) {
        announce_steps(steps);
    } else {
        print("There is no move to play again.\n");
    }
}

void TerminalGame::save(Words& arguments) {
    constexpr std::string_view kForce = "--force";
    std::string_view name = arguments.rest();
    const std::size_t length = name.size();
    if (arguments.peek() == kForce) name.remove_prefix(kForce.size());
    if (name.ends_with(kForce)) name.remove_suffix(kForce.size());
    Words rest{name};
    if (rest.empty()) {
        print("Name a file, as in \"save game.pgn\".\n");
        return;
    }
    const std::filesystem::path file = rest.file_name();
    const formats::Record played = record();
    try {
        save_now(file, played, name.size() < length);
    } catch (const Error& error) {
        print(fmt::format("Not saved: {}.\n", printable(error.what())));
        return;
    }
    print(describe_save(file, played));
}

void TerminalGame::level(Words& arguments) {
    try {
        const Level chosen{arguments.integer(kLowestLevel.count(), kHighestLevel.count())};
        Settings settings = session_.settings();
        settings.effort = {.level = chosen};
        session_.configure(settings);
        print(fmt::format("The engine now plays at level {}.\n", chosen.count()));
    } catch (const SyntaxError&) {
        print("Give a level from 1 to 20, as in \"level 3\".\n");
    }
}

void TerminalGame::board(Words& /*arguments*/) {
    show_board();
}

void TerminalGame::rules(Words& /*arguments*/) {
    const std::vector<std::string> pages = rule_pages(session_.rules());
    for (std::size_t page = 1; page <= pages.size(); ++page) {
        print(fmt::format("\n{}\n", pages[page - 1]));
        if (!keyboard_.is_terminal()) continue;
        print(fmt::format("Page {} of {}. Any key goes on, and q or Esc ends the rules. ", page,
                          pages.size()));
        const char key = keyboard_.next_key([this] { std::ignore = running_clock(); });
        print("\n\n");
        if (key == 'q' || key == 'Q' || key == kEscape) break;
    }
}

void TerminalGame::help(Words& /*arguments*/) {
    print(fmt::format("  {:10}Put a disc on a square: its column, then its row\n",
                      session_.position().legal_squares().first().name()));
    for (const Command& command : commands()) {
        print(fmt::format("  {:10}{}\n", command.usage, command.help));
    }
    print("  quit      Abandon the game, as Esc does even while the engine thinks\n");
}

}  // namespace outflank::play
