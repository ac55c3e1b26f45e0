#include <csignal>

#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/terminal.hpp"
#include "tools/play/board_view.hpp"
#include "tools/play/rule_book.hpp"

namespace outflank::test::terminal_play {
namespace {

const std::string two_humans = "play --black human --white human";
const std::string endless_thinker = "play --black human --white engine --depth 60 --no-book";

std::string one_to_a_line(std::string_view squares) {
    std::string lines;
    for (std::size_t at = 0; at < squares.size(); at += 2)
        lines.append(squares.substr(at, 2)) += '\n';
    return lines;
}

std::string piped(const std::string& arguments, const std::string& input) {
    const Run run = run_shell("\"$OUTFLANK\" " + arguments, input);
    CHECK(run.status == 0);
    CHECK(run.out.find('\x1b') == std::string::npos);
    return run.out;
}

TEST_CASE("A person plays the engine to the end on a terminal under each rule set", "[play]") {
    for (const Rules rules : kAllRules) {
        Terminal terminal{"play --level 2 --seed 1 --rules " + std::string{rule_set(rules).name}};
        terminal.read_through("Your choice");
        terminal.type("2\r");
        Game game{Position{rules}};
        Random random{4};
        while (!game.outcome()) {
            const Position turn = game.position();
            const std::string player = play::title_of(rules, turn.side());
            if (turn.must_pass()) {
                terminal.read_through(player + " has no legal move and must pass.");
                game.play(Move::pass());
                continue;
            }
            if (turn.side() != rule_set(rules).first_player) {
                terminal.read_through(player + " to move: ");
                terminal.type(random.pick(turn.legal_squares()).name() + '\r');
            }
            terminal.read_through(player + " plays ");
            game.play(Square::parse(terminal.read_through("\n").substr(0, 2)).value());
        }
        terminal.read_through(play::describe_outcome(rules, game.outcome().value()));
        terminal.read_through("TRANSCRIPT\":\n");
        const std::string transcript = lines_of(terminal.read_through("\n")).front();
        CHECK(game_from(transcript, rules).position() == game.position());
        CHECK(terminal.wait_for_exit().code == 0);
        CHECK(terminal.is_in_usual_mode());
    }
}

TEST_CASE("Esc abandons at any moment and restores the terminal", "[play][threads]") {
    struct Moment {
        std::string arguments;
        std::string keys;
        std::string sign;
    };
    for (const Moment& moment :
         {Moment{"play", "", "Your choice"}, Moment{"play", "5\r", "Page 1"},
          Moment{two_humans, "f", "to move: f"}, Moment{endless_thinker, "d3\r", "Thinking"}}) {
        CAPTURE(moment.sign);
        Terminal terminal{moment.arguments};
        terminal.type(moment.keys);
        terminal.read_through(moment.sign);
        CHECK(!terminal.is_in_usual_mode());
        terminal.type("\x1b");
        terminal.read_through("Game abandoned.");
        const system::ChildExit exit = terminal.wait_for_exit();
        CHECK((exit.code == 0 && exit.signal == 0));
        CHECK(terminal.is_in_usual_mode());
    }
}

TEST_CASE("A signal leaves the terminal restored", "[play][threads]") {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1}) {
        // ThreadSanitizer can lose a signal that arrives as a thread first waits for something, so
        // the program has waited for a move before it gets one.
        Terminal terminal{endless_thinker};
        terminal.type("d3\r");
        terminal.read_through("Thinking");
        terminal.send_signal(signal);
        const system::ChildExit exit = terminal.wait_for_exit();
        CHECK((signal == SIGINT || signal == SIGTERM ? exit.code == 130 : exit.signal == signal));
        CHECK(terminal.is_in_usual_mode());
    }
}

TEST_CASE("Keys edit a move, and an arrow key is no Esc", "[play]") {
    Terminal terminal{two_humans, "NO_COLOR= LC_ALL=C.UTF-8"};
    const std::string board = terminal.read_through("to move: ");
    CHECK_THAT(board, contains("\x1b[0m"));
    CHECK_THAT(board, contains("●"));
    terminal.type(
        "zz\x15"
        "f\x1b[A\x1bOP\x1b[1;5D4\x7f"
        "5\r");
    terminal.read_through("Black plays f5 and flips e5.");
    terminal.type("rules\r");
    CHECK(terminal.read_through("Page 1 of 3").find("A move") == std::string::npos);
    terminal.type(" ");
    CHECK_THAT(terminal.read_through("Page 2 of 3"), contains("A move"));
    terminal.type("q");
    CHECK(terminal.read_through("White to move: ").find("Page 3") == std::string::npos);
}

TEST_CASE("Under NO_COLOR the board is plain, with the chain's flips marked", "[play]") {
    Terminal terminal{two_humans + " --rules cascade"};
    terminal.type(one_to_a_line("e3d3c2f2c5"));
    terminal.read_through("Red plays c5 and flips d5; the chain flips d4.\n");
    const std::string board = terminal.read_through("Blue to move: ");
    CHECK(board.find('\x1b') == std::string::npos);
    CHECK(matches(board, "[^]*\n 4 .{9}\\(O\\) O [^]*\n 5 .{6}\\[O\\]\\(O\\) O [^]*"));
    CHECK_THAT(board, contains(" X  Blue   2  to move\n"));
    CHECK_THAT(board, contains(" O  Red    7\n"));
}

TEST_CASE("An invalid move is explained and asked for again", "[play]") {
    const std::string out = piped(two_humans, "d4\r\na1\r\nz9\r\né\r\npass\r\n F 5");
    CHECK_THAT(out, contains("Invalid move: d4 is already taken.\nBlack to move: "));
    CHECK_THAT(out, contains("Invalid move: a1 flips nothing for black."));
    CHECK_THAT(out, contains("Invalid move: \"z9\" is not a letter from a to h and a number"));
    CHECK_THAT(out, contains("Invalid move: \"é\" is not"));
    CHECK_THAT(out, contains("Invalid move: black has a move and may not pass."));
    CHECK(out.ends_with("\nf5\n"));
    CHECK_THAT(piped(two_humans + " --rules reversi", "c4\n"),
               contains("Invalid move: the four centre squares must be filled first."));
}

TEST_CASE("An opening is named when it is reached, in any orientation", "[play]") {
    CHECK_THAT(piped(two_humans, one_to_a_line("f5d6c3d3c4")), contains("Opening: Tiger\n"));
    CHECK_THAT(piped(two_humans, one_to_a_line("e6f4c3c4d3")), contains("Opening: Tiger\n"));
    CHECK_THAT(piped(two_humans, one_to_a_line("f5d6c3d3")), !contains("Opening: Tiger\n"));
}

TEST_CASE("A pass is announced, and the end gives the counts and the winner", "[play]") {
    CHECK_THAT(piped(two_humans, one_to_a_line(kBlockedGame)),
               contains("Black has no legal move and must pass.\n"));
    CHECK_THAT(piped(two_humans, one_to_a_line(kShortestGame)),
               contains("Black 13, White 0. Black wins by 64, counting the empty squares."));
    CHECK_THAT(piped("play --blue engine --red engine --rules cascade --level 1", ""),
               contains("Game over. Blue "));
}

TEST_CASE("Undo goes back to the player's own last choice", "[play]") {
    CHECK(piped("play --black human --level 1", "f5\nundo\nundo\n").find("Transcript") ==
          std::string::npos);
    CHECK_THAT(piped("play --white human --level 1", "undo\n"), contains("no move to take back"));
    CHECK(piped(two_humans, one_to_a_line(kBlockedGame) + "undo\n\x1b"
                                                          "c1\n")
              .ends_with("\nd3c3b3b2f5a3a1\n"));
}

TEST_CASE("A hint scores every move, and the level can be changed", "[play]") {
    const std::string out = piped("play", "9\nblack\nhint\nlevel 21\nlevel 3\nhelp\n");
    CHECK_THAT(out, contains("Black: human. White: the engine at level 5."));
    const std::string hint = lines_of(out.substr(out.find("Your expected margin"))).at(1);
    CHECK(matches(hint, R"(( +\*(d3|c4|f5|e6) +[-+]\d+\.\d\d){4})"));
    CHECK_THAT(out, contains("* from the opening book"));
    CHECK_THAT(out, contains("Give a level from 1 to 20"));
    CHECK_THAT(out, contains("now plays at level 3"));
}

TEST_CASE("Each rule set has its own rules, in pages that fit a small terminal", "[play]") {
    for (const Rules rules : kAllRules) {
        for (const std::string& page : play::rule_pages(rules)) {
            CHECK(lines_of(page).size() <= 20);
            for (const std::string& line : lines_of(page)) CHECK(line.size() < 80);
        }
    }
    CHECK_THAT(piped("play --rules reversi", "rules\n"), contains("starts empty"));
    CHECK_THAT(piped("play --rules cascade", "rules\n"), contains("Red moves first.\n"));
    CHECK_THAT(piped("play --rules cascade", "rules\n"), contains("The chain\n"));
}

TEST_CASE("Started bare on a terminal, the program gives one hint", "[play]") {
    Terminal terminal{""};
    CHECK_THAT(terminal.read_through("\n"), contains("outflank play"));
    terminal.type("quit\n");
    CHECK(terminal.read_through("= \n\n") == "quit\n= \n\n");
    CHECK(run_outflank({}).err.empty());
}

}  // namespace
}  // namespace outflank::test::terminal_play
