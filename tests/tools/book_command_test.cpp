#include <filesystem>

#include <nlohmann/json.hpp>

#include "base/host/child_process.hpp"
#include "player/book/foreign/edax_book.hpp"
#include "tests/support/books.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::book_command {
namespace {

/// Runs shell commands in a folder, where `book` stands for `outflank book`.
Run run_in(const TemporaryFolder& folder, const std::string& commands) {
    return run_shell("cd '" + folder.path("") + R"('; book() { "$OUTFLANK" book "$@"; }; )" +
                     commands);
}

nlohmann::json statistics_of(const TemporaryFolder& folder, const std::string& name) {
    return nlohmann::json::parse(run_in(folder, "book stats --json " + name).out);
}

TEST_CASE("a book grows to its size under each rule set, goes on from there, and deepens",
          "[threads]") {
    for (const RuleSet& rules : kRuleSets) {
        const TemporaryFolder folder;
        REQUIRE(run_in(folder,
                       "book grow b --depth 1 --positions 20 --rules " + std::string{rules.name})
                    .status == 0);
        CHECK(run_in(folder, "book grow b --depth 1 --positions 50").out ==
              "50 positions, 30 of them new\n");
        REQUIRE(run_in(folder, "book deepen b --depth 2").status == 0);
        CHECK(run_in(folder, "book check b").out == "50 positions, none damaged.\n");
        const auto statistics = statistics_of(folder, "b");
        CHECK(statistics["rules"] == std::string{rules.name});
        CHECK(statistics["by_depth"] == nlohmann::json{{"2", 50}});
    }
}

TEST_CASE("an import's outdated score is mended by the first change, whichever it is") {
    const TemporaryFolder folder;
    book::Editor book{folder.path("none"), Rules::Othello};
    study_games(book, std::array{game_from("f5f4e3f6d3"), game_from("f5d6")});
    const book::Entry right =
        book.find(canonical(game_from("f5f4e3f6").position().board())).value();
    book.put({right.board(), right.score() + to_score(Discs{5}), right.leaf(), right.depth()});
    std::string foreign;
    book::write_edax_book(book, [&](std::string_view more) { foreign += more; });
    std::ignore = folder.write("book.dat", foreign);
    CHECK_THAT(run_in(folder, "book import book.dat --out i && book check i").out,
               contains("have a score that is not their best move's"));
    for (const std::string change :
         {"book merge i --out b", "book add b f5 --depth 1 && book merge i --out b",
          "book grow b --from i --positions 1", "cp i b && book add b f5d6c3 --depth 1",
          "cp i b && book deepen b --depth 1"}) {
        CHECK_THAT(run_in(folder, "rm -f b && " + change + " && book check b").out,
                   contains("none damaged") && !contains("best move's"));
    }
}

TEST_CASE("a deepening that runs out of time says so", "[threads]") {
    const TemporaryFolder folder;
    CHECK_THAT(run_in(folder, "book add b f5 --depth 1 && book deepen b --depth 2").out,
               !contains("are left"));
    CHECK_THAT(run_in(folder, "book deepen b --depth 58 --time 0.1").out, contains("are left"));
}

TEST_CASE("grow stops at its time, even while it replaces a leaf", "[threads]") {
    const TemporaryFolder folder;
    // The new position is this one's leaf, and no search for another could end.
    book::Editor book{folder.path("b"), Rules::Othello};
    book.put({game_from("f5").position().board(), Score{0},
              book::Leaf{Square::parse("d6").value(), Score{0}}, Depth{58}});
    book.save();
    const std::string root = "'" + game_from("f5d6").position().cells() + " X'";
    const Run run = run_in(folder, "book grow b --depth 1 --positions 2 --time 1 --root " + root);
    CHECK(run.status == 0);
    CHECK_THAT(run.out, contains("2 positions, 1 of them new") && contains("leaves missing"));
    CHECK_THAT(run_in(folder, "book check b").out, contains("none damaged.\n1 lack a leaf"));
}

TEST_CASE("the embedded book is the one for the other books' rules, and is never written") {
    const TemporaryFolder folder;
    REQUIRE(run_in(folder, "book grow r --rules reversi --depth 1 --positions 3").status == 0);
    CHECK(run_in(folder, "book merge embedded r --out m").status == 0);
    CHECK(run_in(folder, "book merge embedded --out m").status == 0);
    CHECK(run_in(folder, "book grow r --from embedded --positions 1").status == 0);
    CHECK(statistics_of(folder, "r") == statistics_of(folder, "m"));
    for (const std::string command : {"book add embedded f5", "book merge r --out embedded"}) {
        CHECK_THAT(run_in(folder, command).err, contains("the embedded book cannot be changed"));
    }
    CHECK_FALSE(std::filesystem::exists(folder.path("embedded")));
}

TEST_CASE("games are added to a book and counted, and those of other rules are refused") {
    const TemporaryFolder folder;
    const Run run = run_in(
        folder, "book add b --depth 2 f5d6c3 d3c5f6 f5d6c5 f5f6 '(;GM[Othello]RU[cascade]W[d6];)'");
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("the book is for othello"));
    const auto moves = nlohmann::json::parse(run_in(folder, "book show b f5 --json").out)["moves"];
    std::map<std::string, int> games;
    for (const auto& move : moves) games[move["move"]] = move["games"];
    CHECK(games == std::map<std::string, int>{{"d6", 2}, {"f6", 1}, {"f4", 0}});
}

TEST_CASE("shards of a book grow apart, and a merge misses none") {
    const TemporaryFolder folder;
    REQUIRE(run_in(folder,
                   "book grow base --depth 1 --positions 40 && for k in 1 2 3; do "
                   "book grow $k --from base --shard $k/3 --depth 1 --positions 60; done")
                .status == 0);
    CHECK(run_in(folder, "book merge 1 2 3 --out whole").status == 0);
    CHECK(statistics_of(folder, "whole")["positions"] > 90);

    const Run faulty = run_in(folder, "book merge 1 3 3 --out part");
    CHECK(faulty.status == 1);
    CHECK_THAT(faulty.err, contains("shard 3/3 is doubled"));
    CHECK_THAT(faulty.err, contains("shard 2/3 is missing"));
    CHECK(run_in(folder, "book merge 2 3 --out 1").status == 0);
}

TEST_CASE("an add that runs out of time is no shard yet") {
    const TemporaryFolder folder;
    const std::string first_shard = "book add b --threads 1 f5d6 f5f6 --shard 1/2 ";
    CHECK_THAT(run_in(folder, first_shard + "--depth 58 --time 0.2").out,
               contains("Games are left"));
    REQUIRE(run_in(folder, "book add c f5d6 f5f6 --depth 1 --shard 2/2").status == 0);
    CHECK_THAT(run_in(folder, "book merge b c --out m").err, contains("shard 1/2 is missing"));
    CHECK(run_in(folder, first_shard + "--depth 1").status == 0);
    CHECK(run_in(folder, "book merge b c --out m").status == 0);
    CHECK(statistics_of(folder, "m")["games"] == 2);
}

TEST_CASE("a game counts once however it reaches a book, and the counts of shards add up") {
    const TemporaryFolder folder;
    std::filesystem::copy(data_file("released/0.1.0/small.book"), folder.path("old"));
    std::ignore = folder.write(
        "games",
        R"({"moves":"f5d6"} {"moves":"f5f6"} {"moves":"f5f4"} {"moves":"f5d6","black":"A"})");
    const auto games_after = [&](const std::string& commands) {
        REQUIRE(run_in(folder, commands).status == 0);
        return statistics_of(folder, "b")["games"];
    };
    CHECK(games_after("book add b games games d3c5 --depth 1") == 4);
    CHECK(games_after("book add b games") == 4);
    // The released book has one game, which both shards inherit.
    CHECK(games_after("for k in 1 2; do cp old $k; book add $k games --shard $k/2; done; rm b; "
                      "book merge 1 2 --out b") == 5);
    CHECK(games_after("book merge 1 2 old --out b") == 5);
    CHECK(games_after("book add b games f5d6c3") == 6);
}

TEST_CASE("no entry becomes shallower, and the default depth is the book's own") {
    const TemporaryFolder folder;
    REQUIRE(run_in(folder, "book grow base --depth 3 --positions 60").status == 0);
    const auto depths_after = [&](const std::string& command) {
        REQUIRE(run_in(folder, "cp base b && " + command).status == 0);
        return statistics_of(folder, "b")["by_depth"];
    };
    CHECK(depths_after("book grow b --positions 90") == nlohmann::json{{"3", 90}});
    CHECK(depths_after("book grow b --positions 90 --depth 1") ==
          nlohmann::json{{"1", 30}, {"3", 60}});
    CHECK(depths_after("book add b f5d6c3d3c4f4c5b3c2e6c6b4 --depth 1")["3"] == 60);
    CHECK(depths_after("book grow s --depth 1 --positions 300 && book merge s --out b")["3"] == 60);
    CHECK(depths_after("book export b --out e && rm b && book import e --out b") ==
          nlohmann::json{{"3", 60}});
}

TEST_CASE("grow leaves no position without a leaf, and calls new only what it grew") {
    const TemporaryFolder folder;
    for (const int size : {300, 600, 900}) {
        CHECK(run_in(folder, "book grow b --quiet --depth 1 --positions " + std::to_string(size) +
                                 " && book check b")
                  .out == std::to_string(size) + " positions, none damaged.\n");
    }
    CHECK(run_in(folder, "book grow c --from b --positions 905").out ==
          "905 positions, 5 of them new\n");
}

TEST_CASE("an engine plays on after its large book is written over", "[slow]") {
    const TemporaryFolder folder;
    book::Editor large{folder.path("large"), Rules::Othello};
    pad_book(large, 600'000);
    large.save();
    Client engine{{"gtp", "--depth", "1", "--book", folder.path("large")}};
    CHECK(engine.ask("name") == "= outflank");
    for (const std::string& contents :
         {std::string{"x"}, std::string{book::embedded_book(Rules::Othello)}}) {
        std::ignore = folder.write("large", contents);
        CHECK(matches(engine.ask("outflank-hint"),
                      contents.size() == 1 ? "= .* confidence .*" : "= .* book .*"));
    }
}

TEST_CASE("an export replaces no file, and a review passes over games that it is not for") {
    const TemporaryFolder folder;
    REQUIRE(run_in(folder, "book grow a --depth 1 --positions 3 && cp a b").status == 0);
    CHECK_THAT(run_in(folder, "book export a --out b").err, contains("b: holds a book"));
    CHECK(folder.read("b") == folder.read("a"));

    const std::string games = folder.write("games", "[Rules \"cascade\"]\n1. e3 *\nf5d6\n");
    const Run review =
        run_outflank({"analyze", games, "--book", folder.path("a"), "--depth", "1", "--json"});
    CHECK_THAT(review.err, contains("games:1: ") && contains("not for cascade"));
    CHECK(lines_of(review.out).size() == 1);
}

TEST_CASE("a save that is killed or runs out of room leaves the old book whole") {
    const TemporaryFolder folder;
    book::Editor large{folder.path("large"), Rules::Othello};
    pad_book(large, 100'000);
    large.save();
    REQUIRE(run_in(folder, "book grow old --depth 1 --positions 9 && cp old b").status == 0);

    const Run full = run_in(folder, "ulimit -f 500; book merge large --out b");
    CHECK(full.status == 1);
    CHECK_THAT(full.err, contains("b: cannot write"));
    CHECK(folder.read("b") == folder.read("old"));

    const std::string draft = folder.path("b.outflank-draft");
    const auto is_midway = [&draft] {
        std::error_code missing;
        return std::filesystem::file_size(draft, missing) > 0 && !missing;
    };
    // On a busy machine the kill can come too late.
    for (int attempt = 0; attempt < 20 && !is_midway(); ++attempt) {
        const std::string path = folder.write("b", folder.read("old"));
        system::ChildProcess merge{
            {outflank_binary(), "book", "merge", folder.path("large"), "--out", path}};
        while (!is_midway() && !merge.wait(Seconds{0})) {
        }
    }
    REQUIRE(is_midway());
    CHECK(folder.read("b") == folder.read("old"));
    CHECK(run_in(folder, "book add b f5 --depth 1 && book check b").status == 0);
    CHECK_FALSE(std::filesystem::exists(draft));
}

TEST_CASE("processes that save one book at once lose nothing") {
    const TemporaryFolder folder;
    const std::string games = "f5d6c3d3 f5f6e6f4 f5f4e3f6 f5d6c5f4";
    REQUIRE(run_in(folder, "for game in " + games +
                               "; do book add b $game --depth 1 & done; wait; "
                               "book add alone --depth 1 " +
                               games)
                .status == 0);
    CHECK(statistics_of(folder, "b")["by_discs"] == statistics_of(folder, "alone")["by_discs"]);
    CHECK(statistics_of(folder, "b")["games"] == 4);
}

TEST_CASE("each protocol and the review mark book values, and solving ignores them") {
    const TemporaryFolder folder;
    // No search would give this value.
    book::Editor book{folder.path("b"), Rules::Othello};
    const Score odd = to_score(Discs{33});
    book.put(
        {game_from("f5").position().board(), odd, book::Leaf{Square::at(5, 3), odd}, Depth{9}});
    book.save();
    const auto talk = [&](const std::string& command, const std::string& lines) {
        return run_outflank({command, "--book", folder.path("b"), "--depth", "2"}, lines).out;
    };
    const std::string hints = talk("gtp", "play b f5\noutflank-hint 2\ngenmove w\n");
    CHECK_THAT(hints, contains("= F4 +33.00 depth 9 book 0 pv F4\n"));
    CHECK_THAT(hints, contains(" depth 2 confidence "));
    CHECK(hints.ends_with("= F4\n\n"));
    CHECK_THAT(talk("nboard", "move f5\nhint 1\n"), contains("book F4 33.00 0 9\n"));
    CHECK_THAT(talk("edax", "f5\nhint 1\n"), contains("\nbook    +33 "));
    CHECK_THAT(talk("edax", "book-usage off\nf5\nhint 1\n"), !contains("book"));
    CHECK_THAT(talk("gtp", "outflank-set book none\nplay b f5\noutflank-hint\n"),
               !contains("book"));
    CHECK_THAT(talk("gtp", "outflank-rules cascade\n"),
               contains("is for othello, not for cascade"));

    CHECK_THAT(run_in(folder, R"("$OUTFLANK" analyze f5f4 --book b --depth 2 --json)").out,
               contains(R"("best_score":33.0,"loss":0.0,"exact":false,"book":true})"));
    CHECK_THAT(run_in(folder, R"("$OUTFLANK" edax --book b -l 2 -solve f5)").out, !contains("+33"));
}

TEST_CASE("NBoard's learn adds the game to the user's book, and the hints show it", "[threads]") {
    const TemporaryFolder folder;
    REQUIRE(run_in(folder, "book grow b --depth 1 --positions 2").status == 0);
    Client engine{{"nboard", "--book", folder.path("b")}};
    engine.write("set depth 1\nmove f5\nmove f4\nmove e3\nlearn\n");
    engine.lines_through("learned");
    CHECK(statistics_of(folder, "b")["positions"] == 4);
    engine.send("hint 1");
    CHECK(engine.lines_through("book ").back().ends_with(" 0 1"));
}

}  // namespace
}  // namespace outflank::test::book_command
