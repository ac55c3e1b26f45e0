#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::gtp {
namespace {

const std::string set_endgame = "outflank-position " + std::string{kSevenEmpties} + " O";

std::string colour_word(Colour colour) {
    return colour == Colour::Black ? "black" : "white";
}

TEST_CASE("With no command the program speaks GTP, and takes GTP's options", "[protocol]") {
    CHECK(run_outflank({}, "name\n").out == "= outflank\n\n");
    CHECK(run_outflank({"--rules", "cascade"}, "outflank-rules").out == "= cascade\n\n");
    CHECK(run_outflank({"--verbose", "--rules=reversi"}, "outflank-rules").out == "= reversi\n\n");
    CHECK(run_outflank({"--verbose", "perft", "1"}).out == "4\n");
    CHECK_THAT(run_outflank({"--help"}).out, contains("perft"));
    CHECK(run_outflank({"--juggle"}).status == 2);
    CHECK(run_outflank({"juggle"}).status == 2);
}

TEST_CASE("GTP plays a whole game as GoGui's ruler under each rule set", "[protocol]") {
    for (const Rules rules : kAllRules) {
        Client client{{"gtp", "--level", "3", "--rules", std::string{rule_set(rules).name}}};
        Game game{Position{rules}};
        while (!game.outcome()) {
            const std::string side = colour_word(game.position().side());
            REQUIRE(client.ask("gogui-rules_side_to_move") == "= " + side);
            const std::string legal = client.ask("gogui-rules_legal_moves");
            CHECK(static_cast<std::size_t>(std::count(legal.begin(), legal.end(), ' ')) ==
                  game.position().legal_moves().size());
            const std::string move = client.ask("genmove " + side).substr(2);
            CHECK_THAT(legal, contains(move));
            const std::optional<Square> square = Square::parse(move);
            game.play(game.position().side(), square ? Move{*square} : Move::pass());
        }
        const int margin = game.outcome().value().black_margin.count();
        const std::string score = (margin > 0 ? "B+" : "W+") + std::to_string(std::abs(margin));
        CHECK(client.ask("final_score") == "= " + (margin == 0 ? "0" : score));
        CHECK(client.ask("gogui-rules_legal_moves") == "= ");
    }
}

TEST_CASE("GTP changes the rule set", "[protocol]") {
    Client client{{"gtp"}};
    CHECK(client.ask("play red e3") == "? syntax error");
    CHECK(client.ask("outflank-rules cascade") == "= ");
    for (const char* move : {"red e3", "blue d3", "w c2", "black f2", "RED c5"}) {
        CHECK(client.ask(std::string{"play "} + move) == "= ");
    }
    CHECK(lines_of(client.ask("gogui-rules_board")).at(4) == ". . . O O . . .");
    CHECK_THAT(client.ask("outflank-rules go"), contains("\"go\" is not othello"));
    CHECK(client.ask("undo") == "= ");
    CHECK(client.ask("outflank-rules cascade") == "= ");
    CHECK(client.ask("undo") == "? cannot undo");
    CHECK(client.ask("outflank-rules reversi") == "= ");
    CHECK(client.ask("gogui-rules_legal_moves") == "= D4 E4 D5 E5");
}

TEST_CASE("GTP solves and scores a position", "[protocol]") {
    Client client{{"gtp"}};
    CHECK(client.ask(set_endgame) == "= ");
    CHECK(client.ask("outflank-position XO- X").starts_with("? "));
    CHECK(client.ask("outflank-solve") == "= H4 14");
    CHECK(client.ask("outflank-scores") == "= H4 +14 F3 +10 C8 +6");
    CHECK(matches(client.ask("outflank-pv"), "= H4( \\w+){6,}"));
    CHECK(matches(client.ask("outflank-hint 2"),
                  "= H4 \\+14 depth 7 confidence 100 pv H4 .*\nF3 \\+10 depth 7 .*"));
    CHECK(lines_of(client.ask("outflank-hint")).size() == 1);
    CHECK(client.ask("outflank-hint 0") == "? syntax error");
    CHECK_THAT(client.ask("3 outflank-analyze 3"), contains(" move C8 +6 depth 7 "));
    CHECK(client.ask("genmove white") == "= H4");
    CHECK(client.ask("outflank-solve").ends_with(" -14"));
    CHECK(client.ask("showboard").starts_with("= \n"));
    CHECK(client.ask("name") == "= outflank");
}

TEST_CASE("Every command that GoGui's analysis menu lists works", "[protocol]") {
    Client client{{"gtp"}};
    client.ask(set_endgame);
    for (const std::string& entry : lines_of(client.ask("gogui-analyze_commands"))) {
        CAPTURE(entry);
        CHECK(matches(client.ask(entry.substr(entry.rfind('/') + 1)), "= [^]+"));
    }
}

TEST_CASE("GTP loads a game, whole or up to a move", "[protocol]") {
    const TemporaryFolder folder;
    const std::string game = folder.write("game.sgf", "(;FF[4]GM[2]SZ[8];B[f5];W[d6];B[c3])");
    Client client{{"gtp"}};
    CHECK(client.ask("loadsgf " + game) == "= ");
    CHECK(client.ask("gogui-rules_legal_moves") == "= D3 F3 F4 G5");
    CHECK(client.ask("loadsgf " + game + " 2") == "= ");
    for (const std::string& bad :
         {folder.write("bad.sgf", "(;GM[2];B[a1])"), folder.path("none"),
          folder.write("empty.sgf", ""), std::string{"-"}, std::string{"f5"}}) {
        CHECK(client.ask("loadsgf " + bad) == "? cannot load file");
    }
    CHECK(client.ask("gogui-rules_legal_moves") == "= F4 D6 F6");
    CHECK(client.ask("loadsgf " + folder.write("c.sgf", "(;GM[2]RU[cascade];W[e3])")) == "= ");
    CHECK(client.ask("outflank-rules") == "= cascade");
}

TEST_CASE("A low level varies its games, and a seed repeats one", "[protocol]") {
    std::string script;
    for (int turn = 0; turn < 10; ++turn) script += "genmove b\ngenmove w\n";
    const auto game = [&](const char* seed) {
        return run_outflank({"gtp", "--level", "2", "--seed", seed}, script).out;
    };
    CHECK(game("1") == game("1"));
    CHECK(game("1") != game("2"));
}

TEST_CASE("GTP settings change, and a refused one changes nothing", "[protocol]") {
    Client client{{"gtp", "--depth", "3", "--no-book"}};
    CHECK_THAT(client.ask("outflank-hint"), contains(" depth 3 "));
    for (const char* good :
         {"depth 5", "threads 2", "hash 2", "cpu scalar", "move-time 30.5", "level 20",
          "nodes 5000000000", "confidence 95", "seed 7", "book-variety 1.5"}) {
        CHECK(client.ask(std::string{"outflank-set "} + good) == "= ");
    }
    CHECK_THAT(client.ask("outflank-hint"), contains(" depth 5 confidence 95 "));
    const std::string settings = client.ask("outflank-set");
    CHECK(settings ==
          "= rules othello\nlevel 20\ndepth 5\nmove-time 30.5\nnodes 5000000000\nconfidence 95\n"
          "threads 2\nhash 2\ncpu scalar\nweights embedded\nguide embedded\nbook "
          "none\nbook-variety 1.50\nponder "
          "off");
    for (const std::string bad :
         {"depth", "depth -1", "depth 2 3", "threads 0", "hash 2000000000", "cpu z80", "level 21",
          "move-time nan", "ponder maybe", "weights /no/such/file"}) {
        CHECK(client.ask("outflank-set " + bad).starts_with("? " + bad.substr(0, bad.find(' '))));
    }
    CHECK(client.ask("outflank-set colour blue") == "? no setting is called \"colour\"");
    CHECK(client.ask("outflank-set") == settings);
    CHECK(client.ask("outflank-set level none") == "= ");
    CHECK_THAT(client.ask("outflank-set"), contains("level none"));
}

TEST_CASE("A clock ends a GTP search that no other limit would", "[protocol]") {
    Client client{{"gtp", "--depth", "60", "--no-book"}};
    for (const char* clock :
         {"outflank-time_settings 0.2 0.01 0", "outflank-time_settings 0 0 0.02",
          "outflank-time_left b 0.1", "time_left b 0 0"}) {
        CHECK(client.ask("time_settings 0 1 0") == "= ");
        CHECK(client.ask(clock) == "= ");
        CHECK(matches(client.ask("reg_genmove b"), "= (D3|C4|F5|E6)"));
    }
}

TEST_CASE("An interruption ends the GTP searches before it and spares later ones",
          "[protocol][threads]") {
    Client client{{"gtp", "--depth", "60", "--no-book"}};
    client.write("outflank-solve\ngenmove b\n# interrupt\n" + set_endgame + "\noutflank-solve\n");
    CHECK(client.reply() == "? interrupted");
    CHECK(matches(client.reply(), "= (D3|C4|F5|E6)"));
    CHECK(client.reply() == "= ");
    CHECK(client.reply() == "= H4 14");
}

TEST_CASE("Any line ends GTP's streaming analysis", "[protocol][threads]") {
    Client client{{"gtp"}};
    for (const char* line : {"", "# a comment", "juggle"}) {
        client.send("5 outflank-analyze 2");
        CHECK(client.line() == "=5 ");
        CHECK(matches(client.line(), "info nodes \\d+ seconds \\S+( move .. \\S+ depth .*){2}"));
        client.send(line);
        while (!client.line().empty()) continue;
    }
    CHECK(client.reply() == "? unknown command");
}

TEST_CASE("GTP gives the game so far, in any format of text", "[protocol]") {
    Client client{{"gtp"}};
    client.ask("play b f5");
    client.ask("play w d6");
    CHECK(client.ask("outflank-game") == "= f5d6");
    for (const std::string format : {"ggf", "pgn", "sgf", "json"}) {
        const std::string text = client.ask("outflank-game " + format).substr(2);
        CHECK(run_outflank({"convert", "-", "--to", "transcript"}, text).out == "f5d6\n");
    }
    CHECK(client.ask("outflank-game wthor").starts_with("? "));
}

}  // namespace
}  // namespace outflank::test::gtp
