#include <algorithm>

#include "protocol/edax/display.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::edax {
namespace {

const std::string endgame = std::string{kSevenEmpties} + " O";

/// The lines of a quiet console that are more than a prompt.
std::vector<std::string> answers_to(const std::string& script) {
    std::vector<std::string> lines = lines_of(run_outflank({"edax", "-q", "-l", "1"}, script).out);
    std::erase_if(lines, [](const std::string& line) { return line.empty() || line == ">"; });
    return lines;
}

TEST_CASE("Edax's board has its columns where callers expect them", "[protocol]") {
    CHECK(protocol::edax::board_text(game_from("f5"), {Seconds{0.5}, Seconds{3723.25}}) ==
          "  A B C D E F G H            BLACK            A  B  C  D  E  F  G  H\n"
          "1 - - - - - - - - 1         0:00.500       1 |  |  |  |  |  |  |  |  | 1\n"
          "2 - - - - - - - - 2    4 discs   3 moves   2 |  |  |  |  |  |  |  |  | 2\n"
          "3 - - - - - - - - 3                        3 |  |  |  |  |  |  |  |  | 3\n"
          "4 - - - O * . - - 4  ply  2 (59 empties)   4 |  |  |  |()|##|  |  |  | 4\n"
          "5 - - - * * * - - 5    White's turn (O)    5 |  |  |  |##|()| 1|  |  | 5\n"
          "6 - - - . - . - - 6                        6 |  |  |  |  |  |  |  |  | 6\n"
          "7 - - - - - - - - 7    1 discs   3 moves   7 |  |  |  |  |  |  |  |  | 7\n"
          "8 - - - - - - - - 8      1:02:03.250       8 |  |  |  |  |  |  |  |  | 8\n"
          "  A B C D E F G H            WHITE            A  B  C  D  E  F  G  H\n");
    const std::string over = protocol::edax::board_text(game_from(kShortestGame), {});
    CHECK_THAT(over, contains(" 4       Game over        4 "));
    CHECK_THAT(over, contains(" 5       Black won        5 "));
}

TEST_CASE("Edax's table has its columns where callers expect them", "[protocol]") {
    const std::vector<Move> pv = game_from("f5d6").moves();
    Result result{.lines = {{.move = pv.front(), .score = to_score(Discs{-4}), .pv = pv}},
                  .depth = Depth{7},
                  .nodes = 972};
    CHECK(protocol::edax::table_rows(result, {.position = game_from("f5").position()}) ==
          "    7   -04        0:00.000           972            F5 d6\n");
    result.confidence = Confidence::P73;
    result.elapsed = Seconds{0.5};
    CHECK(protocol::edax::table_rows(result, {.position = Position{}}) ==
          " 7@73%  -04        0:00.500           972       1944 f5 D6\n");
}

TEST_CASE("The Edax console prompts and answers byte for byte", "[protocol]") {
    const Run quiet = run_outflank({"edax", "-q"}, "f5\na1\nsetboard " + endgame + "\ngo\n");
    CHECK(quiet.out == ">\n\nYou play F5\n>\n>\n>\n\nEdax plays H4\n>\n");
    CHECK_THAT(quiet.err, contains("a1 flips nothing"));
    CHECK(matches(
        run_outflank({"edax"}, "setboard " + endgame + "\ngo\n").out,
        "(\n(  A.*\n|\\d.*\n){10}\n>\n){2} depth\\|.*\n-{6}\\+.*\n    7   \\+14 .*\n-{6}\\+.*\n"
        "\nEdax plays H4\n\n(.*\n){10}\n>\n"));
}

TEST_CASE("The Edax console moves unasked in each mode", "[protocol]") {
    CHECK(answers_to("mode 0\n").empty());
    CHECK(answers_to("m 1\n").size() == 1);
    const std::vector<std::string> twice = answers_to("mode 0\nf5\nundo\nd3\n");
    REQUIRE(twice.size() == 4);
    CHECK(twice[2] == "You play D3");
    CHECK(twice[3].starts_with("Edax plays "));
    CHECK(answers_to("set mode 2\ngo\n").back() == "*** Game Over ***");
    CHECK(answers_to("mode 0\nstop\nf5\n").size() == 1);
}

TEST_CASE("The Edax console goes back and forth, and a failure changes nothing", "[protocol]") {
    using Lines = std::vector<std::string>;
    CHECK(answers_to("play f5 d6\nu\nu\nu\nr\nr\nr\nc3\n") == Lines{"You play C3"});
    CHECK(answers_to("play f5d6a1\nsetboard XO\nlevel much\npass\nf5\n") == Lines{"You play F5"});
    CHECK(answers_to("setboard " + endgame + "\nh4\nn\nn 2\nf3\ni\nf5\n").size() == 3);
    CHECK(answers_to("play " + std::string{kBlockedGame} + "\ne3\nps\ne3\n") ==
          Lines{"You play PS", "You play E3"});
    CHECK(answers_to("play " + std::string{kBlockedGame} + "e3\nundo\nundo\ngo\n") ==
          Lines{"Edax plays PS"});
}

TEST_CASE("A link with edax in its name takes Edax's options", "[protocol]") {
    const TemporaryFolder folder;
    const std::string link = folder.path("lEdax-x64");
    REQUIRE(run_shell("ln -s \"$OUTFLANK\" " + link).status == 0);
    const std::string options =
        " -q -eval-file data/eval.dat -book-file no.dat -book-usage off -book-randomness 10"
        " --level 3 -n 2 -h 16 -move-time 1:00";
    CHECK(run_shell(link + options, "hint 1\n").out.starts_with(">\n    3   "));
    CHECK(run_shell(link + " -verbose 0 -l 60 -book-usage off -game-time 0.1", "go\n")
              .out.starts_with(">\n\nEdax plays"));
    CHECK(run_shell(link + " -gtp", "name\n").out == "= outflank\n\n");
    CHECK(run_shell(link + " -nboard", "ping 1\n").out == "pong 1\n");
    CHECK(run_shell(link + " -cassio", "\n").out == "ready.\nbye bye.\n");
    CHECK(run_shell(link + " -q", "protocol_version\nname\n").out == ">= 2\n\n= outflank\n\n");
    CHECK(run_shell(link, "nboard 1\nping 1\n").out.ends_with("\npong 1\n"));
    CHECK(run_shell(link + " -version").out.starts_with("outflank "));
    CHECK(run_shell(link + " -l deep").status == 2);
    CHECK(run_shell(link + " -juggle").status == 2);
}

TEST_CASE("Edax's -solve prints its table, and goes on after a bad line", "[protocol]") {
    const TemporaryFolder folder;
    const std::string file =
        folder.write("three.obf", endgame + ";\n" + endgame.substr(3) + ";\n" + endgame + ";\n");
    const Run run = run_outflank({"edax", "-solve", file});
    CHECK(
        matches(run.out,
                " # \\| depth.*\n---\\+-.*\n  1\\|    7   \\+14 .* H4 .*\n  3\\|    7   \\+14 .*\n"
                "---\\+-.*\n.*three.obf: \\d+ nodes in  0:\\S+ \\( *\\d+ nodes/s\\)\\.\n2 "
                "positions; .*\n"));
    CHECK_THAT(run.err, contains("three.obf:2"));
    CHECK(run.status == 1);
}

}  // namespace
}  // namespace outflank::test::edax
