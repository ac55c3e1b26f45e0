#include "protocol/ugi/go_terms.hpp"
#include "protocol/ugi/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::ugi {
namespace {

using protocol::Words;
using protocol::ugi::GoTerms;
using protocol::ugi::position_arguments;
using protocol::ugi::read_position_arguments;

const std::string endgame = "position fen " + std::string{kSevenEmpties} + " o\n";

std::string position_after(std::string_view moves) {
    return "position " + position_arguments(game_from(moves)) + '\n';
}

std::string answers_to(const std::string& lines) {
    return run_outflank({"ugi", "--hash", "1"}, lines).out;
}

TEST_CASE("A first line of ugi is answered with every setting as an option", "[protocol]") {
    const std::string out = run_outflank({"--threads", "3"}, "ugi\nisready\n").out;
    CHECK(out.starts_with("id name outflank "));
    CHECK(out.ends_with("\nugiok\nreadyok\n"));
    for (const Setting& setting : all_settings()) {
        CHECK_THAT(out, contains("\noption name " + std::string{setting.name} + " type "));
    }
    CHECK_THAT(out, contains("threads type string default 3\n") &&
                        contains("ponder type check default false\n"));
}

TEST_CASE("UGI's positions are written and read, row 1 first", "[protocol]") {
    const Game start =
        read_position_arguments(Words{"fen 8/8/8/3ox3/3xo3/8/8/8 x 0 1"}, Rules::Othello);
    CHECK(start.position() == Position{});
    CHECK(position_arguments(Game{game_from("f5").position()}) == "fen 8/8/8/3ox3/3xxx2/8/8/8 o");
    CHECK(position_arguments(game_from(std::string{kBlockedGame} + "e3")).ends_with(" c1 0000 e3"));
    Random random{41};
    for (int empties = 2; empties < 60; ++empties) {
        Game game{random_position(random, Rules::Cascade, empties)};
        game.play(game.position().legal_moves().front());
        const std::string text = position_arguments(game);
        CHECK(read_position_arguments(Words{text}, Rules::Cascade).position() == game.position());
    }
    for (const char* bad : {"", "fen 8/8/8/3ox3/3xo3/8/8/8", "fen 8/8/8/3ox4/2xo3/8/8/8 x",
                            "fen 8/8/8/3pP3/3Pp3/8/8/8 b", "startpos f5", "startpos moves 0000"}) {
        CHECK_THROWS_AS(read_position_arguments(Words{bad}, Rules::Othello), Error);
    }
}

TEST_CASE("UGI's queries referee the game", "[protocol]") {
    const std::string queries = "query p1turn\nquery gameover\nquery result\n";
    CHECK(answers_to(position_after("f5") + queries) ==
          "response false\nresponse false\nresponse none\n");
    CHECK(answers_to(position_after(kBlockedGame) + queries) ==
          "response true\nresponse false\nresponse none\n");
    CHECK(answers_to(position_after(kShortestGame) + queries)
              .ends_with("response true\nresponse p1win\n"));
    CHECK(answers_to("position fen 8/8/8/8/8/8/8/x6o x\nquery result\n") == "response draw\n");
    CHECK(answers_to("go depth 1\nquery p1turn\n").ends_with("response true\n"));
}

TEST_CASE("UGI's go keeps to its limits, which last for that move", "[protocol]") {
    CHECK(matches(
        answers_to(endgame + "go depth 7\n"),
        "[^]*info depth 7 score cp 1400 time \\d+ nodes \\d+ nps \\d+ pv h4 .*\nbestmove h4\n"));
    CHECK_THAT(answers_to(endgame + "go depth 2\n"), !contains("depth 3"));
    CHECK_THAT(answers_to(endgame + "go depth 2\ngo nodes 1000000\n"), contains("depth 7"));
    CHECK(
        answers_to(position_after(kBlockedGame) + "go movetime 10\n").ends_with("bestmove 0000\n"));
    CHECK_THAT(answers_to("setoption name OwnBook value false\ngo depth 2\n"),
               contains("depth 2 "));
    CHECK(matches(answers_to("setoption name rules value reversi\ngo depth 1\n"),
                  "[^]*bestmove [de][45]\n"));

    const auto control = [](std::string_view line, Colour mover) {
        return GoTerms::read(Words{line}, mover).clock.value().control();
    };
    constexpr std::string_view kClocks = "p1time 1500 p2time 4000 p1inc 250 p2inc 0";
    CHECK(control(kClocks, Colour::Black) == TimeControl{Seconds{1.5}, Seconds{0.25}});
    CHECK(control(kClocks, Colour::White) == TimeControl{Seconds{4}});
    CHECK(GoTerms::read(Words{"p1time 9 movestogo 4"}, Colour::Black)
              .clock.value()
              .period_moves_left() == 4);
    CHECK(control("movetime 500", Colour::White).period == Seconds{0.5});
}

TEST_CASE("After a refused position, UGI answers for no other", "[protocol]") {
    const std::string out =
        answers_to("position startpos moves f5 a1\ngo depth 1\nquery gameover\n");
    CHECK(matches(out,
                  "info string refused position: .*a1.*\ninfo string refused go: .*\n"
                  "bestmove none\nresponse true\n"));
    CHECK(answers_to("setoption name hash value none\njuggle\nisready\n").ends_with("\nreadyok\n"));
}

TEST_CASE("UGI is ready during a search, which an infinite go ends only when it is stopped",
          "[protocol][threads]") {
    Client client{{"ugi", "--hash", "1", "--threads", "2"}};
    client.send("go infinite\nisready");
    client.lines_through("readyok");
    client.send("stop");
    client.lines_through("bestmove");

    client.send(endgame + "go infinite");
    client.lines_through("info depth 7 ");
    client.send("isready");
    CHECK(client.line() == "readyok");
    client.close_input();
    CHECK(client.line() == "bestmove h4");
    CHECK(client.exit_status() == 0);
}

}  // namespace
}  // namespace outflank::test::ugi
