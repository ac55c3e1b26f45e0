#include <csignal>
#include <set>

#include "formats/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/terminal.hpp"
#include "tools/play/board_view.hpp"
#include "tools/play/rule_book.hpp"
#include "tools/play/timeline.hpp"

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

TEST_CASE("Esc abandons the game and restores the terminal", "[play][threads]") {
    struct Moment {
        std::string arguments;
        std::string keys;
        std::string sign;
    };
    for (const Moment& moment :
         {Moment{"play", "", "Your choice"}, Moment{two_humans, "f", "to move: f"},
          Moment{endless_thinker, "d3\r", "Thinking"}}) {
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

TEST_CASE("Esc in the rules leaves only the rules", "[play]") {
    Terminal terminal{"play"};
    terminal.type("5\r");
    terminal.read_through("Page 1");
    terminal.type("\x1b");
    CHECK_THAT(terminal.read_through("Your choice"), !contains("Page 2"));
    terminal.type("3\rrules\r");
    terminal.read_through("Page 1");
    terminal.type("\x1b");
    terminal.read_through("Black to move: ");
    terminal.type("f5\r");
    terminal.read_through("Black plays f5");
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

TEST_CASE("Redo reverses each undo, until another move is made", "[play]") {
    const std::string game = one_to_a_line(kBlockedGame);
    CHECK(piped(two_humans, game + "undo\nundo\nredo\nredo\n").ends_with("\nd3c3b3b2f5a3a1c1\n"));
    const std::string past_a_pass = std::string{kBlockedGame} + "e3";
    CHECK(piped(two_humans + ' ' + past_a_pass, "undo\nredo\n").ends_with(past_a_pass + '\n'));
    const std::string other = piped(two_humans, "f5\nundo\nd3\nredo\n");
    CHECK_THAT(other, contains("There is no move to play again."));
    CHECK(other.ends_with("\nd3\n"));

    const std::string engine = "play --black human --level 1 --seed 1";
    CHECK(lines_of(piped(engine, "f5\nundo\nredo\n")).back() ==
          lines_of(piped(engine, "f5\n")).back());
}

TEST_CASE("A game goes on from a line or a position, but not from its end", "[play]") {
    CHECK(piped(two_humans + " f5 d6 c3", "undo\nc5\n").ends_with("\nf5d6c5\n"));
    CHECK_THAT(piped("play f5", "1\n"), contains("White: human. Black: the engine"));
    CHECK_THAT(piped("play " + std::string{kBlockedGame}, ""),
               contains("You as white, moving first"));
    CHECK_THAT(piped(two_humans + " '(;GM[Othello]RU[cascade]W[d6];)'", ""),
               contains("Blue to move: "));

    const std::string board = "'" + game_from("f5d6").position().cells() + " X'";
    const std::string transcript = lines_of(piped(two_humans + ' ' + board, "c3\n")).back();
    CHECK(piped(two_humans + ' ' + transcript, "d3\n").ends_with(" X c3d3'\n"));

    const Run over = run_outflank({"play", std::string{kShortestGame}});
    CHECK(over.status == 1);
    CHECK_THAT(over.err, contains("already over"));
}

TEST_CASE("The seed draws a line from the file of openings", "[play]") {
    const TemporaryFolder folder;
    const std::string options = " --openings " + folder.write("lines", "f5d6\nf5f6\n");
    std::set<std::string> drawn;
    for (int seed = 0; seed < 8; ++seed) {
        drawn.insert(
            lines_of(piped(two_humans + options + " --seed " + std::to_string(seed), "")).back());
    }
    CHECK(drawn == std::set<std::string>{"f5d6", "f5f6"});
    CHECK(run_shell("\"$OUTFLANK\" play f5" + options).status == 2);
}

TEST_CASE("The clock runs in the prompt, and keeps what is typed", "[play]") {
    Terminal terminal{two_humans + " --clock 600"};
    CHECK_THAT(terminal.read_through("Black to move ("), contains("White  2  10:00\n"));
    terminal.type("f");
    terminal.read_through("Black to move (9:");
    terminal.read_through("): f");
    terminal.type("5\r");
    CHECK_THAT(terminal.read_through("White to move ("), contains("Black  4   9:"));
}

TEST_CASE("A player who runs out of time loses, and the saved game says so", "[play]") {
    const TemporaryFolder folder;
    Terminal terminal{two_humans + " f5 --clock 0.2 --save " + folder.path("game.pgn")};
    terminal.type(GENERATE("", "rules\r"));
    terminal.read_through("White has run out of time, and Black wins.");
    CHECK(terminal.wait_for_exit().code == 0);
    CHECK(terminal.is_in_usual_mode());
    const formats::Record saved = formats::parse_record(folder.read("game.pgn"));
    CHECK(saved.result.value().winner == Colour::Black);
    CHECK(saved.tag(formats::tags::kTermination) == formats::tags::kOutOfTime);
}

TEST_CASE("The engine keeps to the clock", "[play][threads]") {
    CHECK_THAT(piped(endless_thinker + " --clock 5", "d3\n"), contains("White plays "));
}

TEST_CASE("Undo and redo set the clocks too, and a pass earns no increment", "[play]") {
    Game game = game_from(kBlockedGame.substr(0, kBlockedGame.size() - 2));
    play::Timeline timeline{game, TimeControl{.main = Seconds{1000}, .increment = Seconds{500}}};
    const auto left = [&](Colour colour) { return timeline.clocks()[colour].value().remaining(); };
    timeline.play(Square::parse("c1").value());
    timeline.play(Move::pass());
    const Seconds after_move = left(Colour::White);
    CHECK((after_move > Seconds{1400} && after_move < Seconds{1500}));
    CHECK(left(Colour::Black) == Seconds{1000});
    timeline.undo(3);
    CHECK(left(Colour::White) == Seconds{1000});
    CHECK(timeline.redo() == 3);
    CHECK(left(Colour::White) == after_move);
}

TEST_CASE("A saved game goes on under its rules, in each format", "[play]") {
    const TemporaryFolder folder;
    for (const std::string name : {"a b.pgn", "a.sgf", "a.ggf", "a.txt"}) {
        const std::string out = piped(two_humans + " --rules cascade --clock 600",
                                      "e3\nd3\nsave " + folder.path(name) + '\n');
        const std::string rules = name == "a.txt" ? " --rules cascade" : "";
        CHECK_THAT(out, contains("outflank play" + rules + " FILE\n"));
        const std::string resumed =
            piped(two_humans + rules + " '" + folder.path(name) + "'", "c2\n");
        CHECK_THAT(resumed, contains("Red plays c2"));
        CHECK(resumed.ends_with("\ne3d3c2\n"));
    }
}

TEST_CASE("Saving replaces a file only by force, and a failure keeps the game", "[play]") {
    const TemporaryFolder folder;
    const std::string file = folder.write("old.txt", "d3\n");
    const std::string out = piped(two_humans, "f5\nsave\nsave game\nsave " + file + "\nsave " +
                                                  folder.path("no/folder.pgn") + "\nd6\n");
    CHECK_THAT(out, contains("Name a file") && contains("does not end in .txt") &&
                        contains("old.txt: already exists") && contains("folder.pgn: "));
    CHECK(out.ends_with("\nf5d6\n"));
    CHECK(run_outflank({"play", "--save", file}, "3\nf5\n").status == 1);
    CHECK(run_outflank({"play", "--save", "game"}).status == 2);
    piped("play --force --save " + file, "quit\n");
    CHECK(folder.read("old.txt") == "d3\n");

    piped(two_humans, "f5\nsave " + file + " --force\n");
    CHECK(folder.read("old.txt") == "f5\n");
    piped(two_humans + ' ' + file + " --force --save " + file, "d6\n");
    CHECK(folder.read("old.txt") == "f5d6\n");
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
