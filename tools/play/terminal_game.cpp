#include "tools/play/terminal_game.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "formats/lines/transcript.hpp"
#include "player/opening_names.hpp"
#include "protocol/background.hpp"
#include "protocol/protocol.hpp"
#include "tools/play/rule_book.hpp"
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

}  // namespace

std::span<const TerminalGame::Command> TerminalGame::commands() {
    static constexpr std::array kCommands{
        Command{"hint", "hint", "Score each of your moves", &TerminalGame::hint},
        Command{"undo", "undo", "Take back your last move", &TerminalGame::undo},
        Command{"level", "level N", "Set the engine's strength, from 1 to 20",
                &TerminalGame::level},
        Command{"board", "board", "Show the board again", &TerminalGame::board},
        Command{"rules", "rules", "Read the rules", &TerminalGame::rules},
        Command{"help", "help", "Show this list", &TerminalGame::help},
    };
    return kCommands;
}

void TerminalGame::run(std::optional<ByColour<PlayerKind>> players) {
    const Game& game = session_.game();
    try {
        players_ = players ? *players : ask_for_players();
        introduce();
        while (!game.outcome()) play_turn();
    } catch (const Abandoned&) {
        print("\nGame abandoned.\n");
    }
    if (const auto outcome = game.outcome()) print(describe_outcome(session_.rules(), *outcome));
    show_transcript();
}

ByColour<PlayerKind> TerminalGame::ask_for_players() {
    const RuleSet& set = rule_set(session_.rules());
    const Colour first = set.first_player;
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
        const std::string answer = keyboard_.ask("Your choice (Esc leaves): ");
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
    const Colour first = session_.position().side();
    const bool has_human = players_ != ByColour<PlayerKind>{PlayerKind::Engine, PlayerKind::Engine};
    print(fmt::format(
        "\n{} {}\n{}Esc leaves the game.\n", describe(first), describe(opposite(first)),
        has_human ? "Type a square such as d3, or hint, undo, level, rules or help. " : ""));
    print(draw_board(session_.game(), look_));
}

void TerminalGame::play_turn() {
    const Position turn = session_.position();
    if (turn.must_pass()) {
        session_.game().play(Move::pass());
    } else if (players_[turn.side()] == PlayerKind::Engine) {
        const Result result =
            think([&](const std::stop_token& stop) { return session_.choose_move(turn, stop); });
        session_.game().play(result.lines.front().move);
    } else {
        ask_human();
        return;
    }
    announce_step();
}

void TerminalGame::ask_human() {
    const std::string answer =
        keyboard_.ask(title_of(session_.rules(), session_.position().side()) + " to move: ");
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
        session_.game().play(*move);
        announce_step();
    } catch (const IllegalMove& reason) {
        print(fmt::format("Invalid move: {}.\n", reason.what()));
    }
}

void TerminalGame::announce_step() {
    const Game& game = session_.game();
    const std::string_view opening = opening_name_of(game.position());
    print(describe_step(game.history().back()) +
          (opening.empty() ? "" : fmt::format("Opening: {}\n", opening)) + draw_board(game, look_));
}

void TerminalGame::show_transcript() {
    if (session_.game().history().empty()) return;
    const std::string transcript = formats::transcript_of(session_.game());
    const bool is_default = session_.rules() == Rules::Othello;
    print(fmt::format("\nTranscript, to review with \"outflank analyze{}{} TRANSCRIPT\":\n{}\n",
                      is_default ? "" : " --rules ",
                      is_default ? "" : rule_set(session_.rules()).name, transcript));
}

Result TerminalGame::think(const std::function<Result(const std::stop_token&)>& search) {
    report::StatusLine status;
    status.show("Thinking...");
    Result result;
    std::stop_source done;
    protocol::Background background;
    const std::stop_callback on_failure{background.shutdown_token(), [&] { done.request_stop(); }};
    background.post([&](const std::stop_token& stop) {
        result = search(stop);
        done.request_stop();
    });
    keyboard_.wait_until(done);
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

void TerminalGame::undo(Words& arguments) {
    Game& game = session_.game();
    const auto history = game.history();
    const auto chosen = std::find_if(history.rbegin(), history.rend(), [&](const Game::Step& step) {
        return players_[step.colour] == PlayerKind::Human && !step.move.is_pass();
    });
    if (chosen == history.rend()) {
        print("There is no move to take back.\n");
        return;
    }
    print(fmt::format("{} takes back {}.\n", title_of(session_.rules(), chosen->colour),
                      chosen->move.name()));
    for (auto steps = chosen - history.rbegin() + 1; steps > 0; --steps) game.undo();
    board(arguments);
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
    print(draw_board(session_.game(), look_));
}

void TerminalGame::rules(Words& /*arguments*/) {
    const std::vector<std::string> pages = rule_pages(session_.rules());
    for (std::size_t page = 1; page <= pages.size(); ++page) {
        print(fmt::format("\n{}\n", pages[page - 1]));
        if (!keyboard_.is_terminal()) continue;
        print(fmt::format("Page {} of {}. Any key goes on, and q ends the rules. ", page,
                          pages.size()));
        const char key = keyboard_.next_key();
        print("\n\n");
        if (key == 'q' || key == 'Q') break;
    }
}

void TerminalGame::help(Words& /*arguments*/) {
    print(fmt::format("  {:10}Put a disc on a square: its column, then its row\n",
                      session_.position().legal_squares().first().name()));
    for (const Command& command : commands()) {
        print(fmt::format("  {:10}{}\n", command.usage, command.help));
    }
    print("  quit      Abandon the game, as Esc does at any moment\n");
}

}  // namespace outflank::play
