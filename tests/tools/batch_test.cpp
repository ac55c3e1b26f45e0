// Choosing positions, the forms of results, and what a result says of its run.
#include <nlohmann/json.hpp>

#include "eval/weights_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::batch {
namespace {

using nlohmann::json;

struct Desk {
    TemporaryFolder folder;

    /// `solve` and `analyze` are quick ones.
    [[nodiscard]] Run run(const std::string& commands) const {
        return run_shell("cd '" + folder.path("") + R"('; outflank() { "$OUTFLANK" "$@"; };
            solve() { outflank solve --depth 1 --hash 1 --threads 1 "$@"; };
            analyze() { outflank analyze --depth 1 --hash 1 --threads 1 "$@"; }; )" +
                         commands);
    }

    [[nodiscard]] std::vector<json> results(const std::string& commands) const {
        const Run done = run(commands);
        INFO(commands << '\n' << done.err);
        REQUIRE(done.status == 0);
        std::vector<json> objects;
        for (const std::string& line : lines_of(done.out)) objects.push_back(json::parse(line));
        return objects;
    }

    [[nodiscard]] std::string refusal(const std::string& commands) const {
        const Run done = run(commands);
        INFO(commands);
        REQUIRE(done.status == 1);
        return done.err;
    }
};

}  // namespace

TEST_CASE("a range of empties gives each position with its game and the move played") {
    const Desk desk;
    const auto all = desk.results("solve f5d6c3d3 f5 d3c5 --empties 57-59 --json");
    REQUIRE(all.size() == 6);
    CHECK(all[0]["board"] == game_from("f5").position().cells());
    CHECK(all[2]["played"] == "d3");
    CHECK(all[3]["played"].is_null());
    CHECK((all[5]["index"] == 6 && all[5]["game"] == 3 && all[5]["empties"] == 58));
    CHECK(desk.results("solve f5d6c3d3 f5 d3c5 --empties 57-59 --unique --json").size() == 3);
    CHECK(desk.run("outflank convert f5d6c3 d3c5 --empties 58-59 --unique --to transcript").out ==
          "f5\nf5d6\n");
    // Black is blocked after the eighth move.
    CHECK(desk.results("solve d3c3b3b2f5a3a1c1f6 --empties 52 --json").at(0)["side"] == "O");
}

TEST_CASE("a game that stops short of the empties is no fault, and no gap in a merge") {
    const Desk desk;
    const std::string shards =
        "for k in 1 2; do solve f5d6 f5 f5f6 f5 --empties 58 --shard $k/2 --out $k --quiet || "
        "exit; done; ";
    CHECK(desk.run(shards + "outflank merge 1 2").out == "2 of 2 results\n");
    CHECK_THAT(desk.refusal("head -1 1 >cut; outflank merge cut 2"),
               contains("missing 1 of the 2"));
    CHECK_THAT(desk.refusal("solve f5 --empties 12"),
               contains("no position with 12 empty squares"));
}

TEST_CASE("solve repeats an id, obeys --exact, and is read back") {
    const Desk desk;
    const std::string input = R"(echo '{"id":17,"moves":"f5"} {"id":"p1","moves":"f5d6"}' | )";
    const auto results = desk.results(input + "solve - --json");
    CHECK((results.at(0)["id"] == 17 && results.at(1)["id"] == "p1"));
    const std::string ending =
        "solve --XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO--X --json --exact ";
    CHECK(desk.results(ending + "14").at(0)["score"] == 18);
    CHECK(desk.results(ending + "13").at(0)["exact"] == false);
    for (const std::string form : {"--json", "--csv"}) {
        const Run again = desk.run("solve f5d6c3 --empties 58 --all --shard 1/2 " + form +
                                   " | outflank convert - --to obf");
        CHECK(again.status == 0);
        CHECK(lines_of(again.out) ==
              std::vector(form == "--csv" ? 5 : 1, game_from("f5d6").position().cells() + " X;"));
    }
    CHECK(desk.run("analyze f5d6c3 f5f6 --csv | outflank convert - --to transcript").out ==
          "f5d6c3\nf5f6\n");
}

TEST_CASE("CSV has a header, and its text is never a formula") {
    const Desk desk;
    const std::string input =
        R"json(echo '{"id":"=1+1","black":"@A, \"B\"","white":" -C","moves":"f5f4"}' | )json";
    const auto solved = lines_of(desk.run(input + "solve - --csv").out);
    REQUIRE(solved.size() == 2);
    CHECK(solved[0].starts_with("index,id,game,board,side,empties,"));
    CHECK(solved[1].starts_with("1,'=1+1,,'" + game_from("f5f4").position().cells() + ",X,58,"));
    const auto reviewed = lines_of(desk.run(input + "analyze - --csv --out file; cat file").out);
    REQUIRE(reviewed.size() == 6);
    CHECK_THAT(reviewed[2], contains(R"(1,"'@A, ""B""",')") && contains(",2,O,f4,-"));
    CHECK(reviewed[2] == reviewed[5]);
}

TEST_CASE("a quiet run prints nothing, and a closed pipe is no error") {
    const Desk desk;
    const Run quiet = desk.run(
        "solve f5 --quiet --out a && analyze f5 --quiet --out b && outflank merge a --quiet");
    CHECK((quiet.status == 0 && quiet.out.empty() && quiet.err.empty()));
    CHECK(lines_of(desk.folder.read("a") + desk.folder.read("b")).size() == 2);
    const Run cut = desk.run("yes f5d6 2>/dev/null | outflank convert - --to pgn | head -1");
    CHECK(lines_of(cut.out).size() == 1);
    CHECK(cut.err.empty());
}

TEST_CASE("shards of different runs are not merged, and the refusal says what differs") {
    const Desk desk;
    std::ignore = desk.folder.write("blank", WeightsFile::blank(FlipRule::Lines).encode());
    const auto merging = [&](const std::string& command, const std::string& other) {
        return desk.refusal(command + " f5d6 f5f6 --shard 1/2 --json >1; " + command + " " + other +
                            " --shard 2/2 --json >2; outflank merge 1 2");
    };
    CHECK_THAT(merging("solve", "f5d6 f5f4"),
               contains("2:1: a result of another run, with the input "));
    CHECK_THAT(merging("solve", "e3d3 e3f3 --rules cascade"),
               contains("the rules cascade in place of othello"));
    CHECK_THAT(merging("solve", "f5d6 f5f6 --weights blank"), contains("with the weights "));
    CHECK_THAT(merging("analyze", "f5d6 f5f6 --no-book"), contains("with the book none"));
    CHECK_THAT(merging("analyze", "f5d6 f5f6 --skip 1"),
               contains("with the options --depth 1 --skip 1 in"));
}

TEST_CASE("another run's file is not resumed, and the refusal says what differs") {
    const Desk desk;
    std::ignore = desk.folder.write("blank", WeightsFile::blank(FlipRule::Lines).encode());
    const auto resuming = [&](const std::string& command, const std::string& other) {
        return desk.refusal("rm -f r; " + command + " --out r && " + command +
                            " --out r --resume " + other);
    };
    const std::string board = "XOOOO-O-XOOO-OO-XOOOO-OXXXXXXXO-XXOXXXXXOOOOXOXOOXXXOXOOOX-XXXXOO";
    CHECK_THAT(resuming("solve f5", "--weights blank"), contains("with the weights "));
    CHECK_THAT(resuming("analyze f5", "--no-book"), contains("with the book "));
    CHECK_THAT(resuming("outflank solve " + board, "--rules cascade"),
               contains("the rules othello in place of cascade"));
    CHECK_THAT(resuming("outflank solve --obf " + board, "--rules cascade"),
               contains("--rules othello in place of --rules cascade"));
    CHECK(desk.run("outflank solve --obf " + board + " " + board + " --out r --resume; wc -l <r")
              .out.ends_with(";\n3\n"));
}

TEST_CASE("a lost last result of piped input is noticed") {
    const Desk desk;
    const std::string shards =
        R"(for k in 1 2; do printf 'f5\nf5d6\nf5f6\n' | solve - --shard $k/2 --json >$k; done; )";
    CHECK(desk.run(shards + "outflank merge 1 2").out == "3 of 3 results\n");
    CHECK_THAT(desk.refusal("head -1 1 >cut; outflank merge cut 2"),
               contains("missing 1 of the 3 results: 3"));
}

TEST_CASE("a review with a long line is resumed") {
    const Desk desk;
    std::ignore = desk.folder.write(
        "game", json{{"event", std::string(40'000, 'n')}, {"moves", "f5"}}.dump());
    CHECK(desk.results("analyze game --out r --quiet; analyze game f5d6 --out r --resume --json")
              .size() == 1);
}

}  // namespace outflank::test::batch
