#include <algorithm>

#include "base/host/command_line.hpp"
#include "formats/reader.hpp"
#include "player/book/editor.hpp"
#include "protocol/nboard/game_clocks.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::nboard {
namespace {

const std::string usual_start =
    "BO[8 ---------------------------O*------*O--------------------------- *]";

std::string ggf(const std::string& fields) {
    return "(;GM[Othello]TY[8]" + fields + ";)";
}

std::string endgame(const std::string& moves = "") {
    std::string cells{kSevenEmpties};
    std::replace(cells.begin(), cells.end(), 'X', '*');
    return "set game " + ggf("BO[8 " + cells + " O]" + moves) + '\n';
}

TEST_CASE("The first line selects NBoard's or Cassio's protocol", "[protocol]") {
    CHECK(run_outflank({}, "\nnboard 2\nping 4\n").out == "set myname outflank\npong 4\n");
    CHECK(run_outflank({}, "set depth 2\r\nping 4\r\n").out == "pong 4\n");
    CHECK(run_outflank({}, "ENGINE-PROTOCOL init\n").out == "ready.\nbye bye.\n");
    CHECK(run_outflank({}, "name\nping 4\n").out == "= outflank\n\n? unknown command\n\n");
    CHECK(run_outflank({"gtp"}, "nboard 2\n").out == "? unknown command\n\n");
    CHECK(run_outflank({}, "nboard 2\nset game nonsense\njuggle\n").err.empty());
}

TEST_CASE("NBoard's clocks are the record's, less the time of the moves", "[protocol]") {
    const auto clocks = [](const std::string& fields, const std::string& moves = "") {
        return protocol::nboard::clocks_after(
            formats::parse_record(ggf(fields + usual_start + moves)));
    };
    const Clocks played = clocks("TI[15:00]", "B[F5/0.50/1.5]W[F6//60]B[E6//2]");
    CHECK(played.black.value().remaining() == Seconds{896.5});
    CHECK(played.white.value().remaining() == Seconds{840});
    CHECK(clocks("TI[1:00/0:05/2:00]", "B[F5//1]").black.value().remaining() == Seconds{64});
    CHECK(clocks("TI[1:00:00//02:00]").white.value().control() == TimeControl{Seconds{3600}});
    CHECK(clocks("TI[9]TW[30]").black.value().remaining() == Seconds{9});
    CHECK(clocks("TI[9]TW[30]").white.value().remaining() == Seconds{30});
    CHECK(!clocks("TI[0]").black);
    CHECK(!clocks("TI[soon]").black);
    CHECK(!clocks("").white);
}

TEST_CASE("NBoard's go keeps to the clock, which a move runs down", "[protocol]") {
    Client client{{"nboard", "--no-book"}};
    client.send("set depth 60\nset game " + ggf("TI[100:00:00]" + usual_start));
    client.send("move F5//3.6E5\nmove f6\ngo");
    CHECK(matches(client.lines_through("===").back(),
                  "=== (D3|C4|E6|F7)/-?\\d+\\.\\d\\d/\\d+\\.\\d+"));
}

TEST_CASE("NBoard's hint streams each depth, best first", "[protocol]") {
    Client client{{"nboard", "--no-book"}};
    client.send("set depth 6\nmove F5\nhint 2\nlearn");
    const std::vector<std::string> lines = client.lines_through("learned");
    std::vector<std::vector<std::string>> found;
    for (const std::string& line : lines) {
        if (line.starts_with("search")) found.push_back(system::split_command_line(line));
    }
    REQUIRE(found.size() >= 4);
    REQUIRE(found.size() % 2 == 0);
    for (std::size_t i = 0; i < found.size(); i += 2) {
        CHECK(matches(found[i].at(1), "(F4|D6|F6)([A-Ha-h][1-8])*"));
        CHECK(std::stod(found[i].at(2)) >= std::stod(found[i + 1].at(2)));
        CHECK(found[i].at(4) == found[i + 1].at(4));
    }
    CHECK(found.back().at(4) == "6");
    CHECK(lines.at(lines.size() - 2) == "status");
}

TEST_CASE("NBoard's analyze scores each position for Black, last first", "[protocol]") {
    Client client{{"nboard", "--no-book"}};
    client.send(endgame("W[F3]") + "set depth 8\nanalyze");
    client.lines_through("status");
    CHECK(client.line() == "analysis 1 -10.00");
    CHECK(client.line() == "analysis 0 -14.00");
    CHECK(client.line() == "status");
}

TEST_CASE("A new position ends NBoard's hint", "[protocol][threads]") {
    Client client{{"nboard", "--no-book"}};
    client.send("set depth 60\nhint 4");
    client.lines_through("search");
    client.send(endgame() + "go");
    CHECK(client.lines_through("===").back().starts_with("=== H4/14.00/"));
}

TEST_CASE("After a refused game or move, NBoard gets no answer until the next game", "[protocol]") {
    for (const std::string& refused :
         {"set game " + ggf(usual_start + "B[A1]"), std::string{"move A1"}}) {
        const std::string lost = endgame() + refused + "\nmove H4\nhint 1\ngo\nanalyze\n";
        CHECK(matches(run_outflank({"nboard"}, lost).out, "(status Refused .*\n){5}"));
        CHECK_THAT(run_outflank({"nboard"}, lost + endgame() + "go\n").out,
                   contains("=== H4/14.00/"));
    }
}

TEST_CASE("NBoard's contempt seeks or shuns a book draw", "[protocol]") {
    const TemporaryFolder folder;
    book::Editor book{folder.path("b"), Rules::Othello};
    const auto put = [&](std::string_view moves, const char* leaf, double discs) {
        const Score score = nearest_score(discs);
        book.put({game_from(moves).position().board(), score,
                  book::Leaf{Square::parse(leaf).value(), score}, Depth{9}});
    };
    put("f5d6", "c3", 0);
    const auto white_plays = [&](double value_of_f4, const std::string& contempt) {
        put("f5", "f4", value_of_f4);
        book.save();
        const std::string out = run_outflank({"nboard", "--book", folder.path("b")},
                                             "set contempt " + contempt + "\nmove F5\ngo\n")
                                    .out;
        return out.substr(out.find("=== ") + 4, 2);
    };
    CHECK(white_plays(-0.5, "0") == "D6");
    CHECK(white_plays(-0.5, "100") == "F4");
    CHECK(white_plays(-2, "100") == "D6");
    CHECK(white_plays(0.5, "0") == "F4");
    CHECK(white_plays(0.5, "-100") == "D6");
}

TEST_CASE("A ping is answered at once, and NBoard's learn goes on after it",
          "[protocol][threads]") {
    const TemporaryFolder folder;
    const std::string path = folder.path("b");
    book::Editor{path, Rules::Othello}.save();
    const auto has = [&](std::string_view moves) {
        return book::Book::open(path)
            ->find(canonical(game_from(moves).position().board()))
            .has_value();
    };
    Client client{{"nboard", "--book", path, "--hash", "1"}};
    // The search, which only the ping ends, makes sure that the ping overtakes the lesson.
    const std::string overtaken = "set depth 60\ngo\nset depth 2\nlearn\nping 1\n";
    client.send("move F5\nmove D6\n" + overtaken + "set game " + ggf(usual_start));
    CHECK(std::ranges::count(client.lines_through("pong"), "learned") == 0);
    CHECK(client.line() == "learned");
    CHECK(has("f5d6"));

    client.send("move F5\nmove F6\nmove E6\n" + overtaken + "quit");
    CHECK(client.lines_through("learned").back() == "learned");
    CHECK(client.exit_status() == 0);
    CHECK(has("f5f6e6"));
}

}  // namespace
}  // namespace outflank::test::nboard
