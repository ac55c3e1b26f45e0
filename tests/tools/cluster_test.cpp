#include <nlohmann/json.hpp>

#include "search/searcher.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tools/split/parts.hpp"

namespace outflank::test::cluster {
namespace {

Run run_there(const TemporaryFolder& folder, const std::string& commands) {
    return run_shell("cd '" + folder.path("") + R"('; outflank() { "$OUTFLANK" "$@"; }; )" +
                     commands);
}

std::vector<nlohmann::json> untimed(const std::string& lines) {
    std::vector<nlohmann::json> results;
    for (const std::string& line : lines_of(lines)) {
        results.push_back(nlohmann::json::parse(line));
        results.back().erase("seconds");
    }
    return results;
}

TEST_CASE("shards of solve and analyze merge to the unsharded results, and none may be missing") {
    for (const std::string command : {"solve", "analyze --no-book"}) {
        const TemporaryFolder folder;
        const std::string run =
            "outflank " + command + " f5d6 f5f6 f5f4 f5d6c3 --depth 2 --threads 1 --json";
        const Run whole = run_there(folder, run);
        REQUIRE(run_there(folder, "for k in 1 2 3 4; do " + run + " --shard $k/4 --out $k; done")
                    .status == 0);
        CHECK(run_there(folder, "outflank merge 3 1 4 2 --out all").out == "4 of 4 results\n");
        CHECK(untimed(folder.read("all")) == untimed(whole.out));

        const Run faulty = run_there(folder, "head -c 50 3 >cut; outflank merge 1 2 2 cut");
        CHECK(faulty.status == 1);
        CHECK_THAT(faulty.err, contains("2:1: result 2 is doubled"));
        CHECK_THAT(faulty.err, contains("cut:1: the line is cut off"));
        CHECK_THAT(faulty.err, contains("missing 2 of the 4 results: 3, 4"));
    }
}

TEST_CASE("answers to another question are neither merged nor resumed") {
    const TemporaryFolder folder;
    const std::string run = "outflank solve f5d6 f5f6 --threads 1 --json ";
    REQUIRE(run_there(folder, run + "--depth 1 --shard 1/2 >1; " + run +
                                  "--depth 2 --shard 2/2 >2; cp 1 all")
                .status == 0);
    CHECK_THAT(run_there(folder, "outflank merge 1").err, contains("missing 1 of the 2 results"));
    CHECK_THAT(run_there(folder, "outflank merge 1 2 --out all").err,
               contains("2:1: a result of another run"));
    CHECK(folder.read("all") == folder.read("1"));
    CHECK_THAT(
        run_there(folder, run + "--depth 2 --out 1 --resume").err,
        contains("1:1: a result of another run, with the options --depth 1 in place of --depth 2"));
}

TEST_CASE("results merge although another tool has rewritten them") {
    const TemporaryFolder folder;
    const std::string first = R"({"total": 2, "score": 4, "index": 1})";
    const std::string second = R"({"score":6,"total":2,"index":2})";
    const std::string file = folder.write("lines", "\xef\xbb\xbf" + second + "\r\n\r\n" + first);
    CHECK(run_outflank({"merge", "--json", file}).out ==
          "{\"score\":4,\"index\":1}\n{\"score\":6,\"index\":2}\n");
}

Bounds solve_all(Searcher& searcher, split::Proofs& proofs,
                 const std::vector<split::SubPosition>& parts) {
    for (const split::SubPosition& part : parts) {
        searcher.forget();
        proofs.add(part.position,
                   searcher.search({.position = part.position, .window = part.window}).bounds);
    }
    return proofs.bounds_of(proofs.root());
}

TEST_CASE("parts from true guesses prove the score at once, and false ones only take a round") {
    Random random{82};
    Searcher searcher{{.hash = Mebibytes{1}}};
    const split::Guess truly = [&](const Position& position) {
        return searcher.search({.position = position}).lines.front();
    };
    const split::Guess wildly = [&](const Position& position) {
        return Line{.move = random.pick(position.legal_squares()),
                    .score = to_score(Discs{random.between(-64, 64)})};
    };
    int second_rounds = 0;
    for (int i = 0; i < 60; ++i) {
        const Position root = random_position(random, kAllRules[i % 3], random.between(6, 11));
        CAPTURE(root.cells(), symbol_of(root.side()));
        const Bounds truth = searcher.search({.position = root}).bounds;
        const Bounds window{truth.lower - Discs{3}, truth.lower + Discs{3}};
        const int count = random.between(1, 30);

        split::Proofs sure{root};
        REQUIRE(solve_all(searcher, sure, split::likely_parts_of(sure, window, count, truly)) ==
                truth);

        split::Proofs misled{root};
        const Bounds first =
            solve_all(searcher, misled, split::likely_parts_of(misled, window, count, wildly));
        second_rounds += first != truth ? 1 : 0;
        const Bounds rest{first.lower - Discs{1}, first.upper + Discs{1}};
        REQUIRE(solve_all(searcher, misled, split::parts_of(misled, rest, count)) == truth);
    }
    CHECK(second_rounds > 0);
}

TEST_CASE("the parts of a split position prove its score, whatever the first window") {
    Random random{81};
    Searcher searcher{{.hash = Mebibytes{1}}};
    for (int i = 0; i < 90; ++i) {
        const Rules rules = kAllRules[i % 3];
        const int empties = random.between(1, 11);
        const Position root = i % 2 == 0 ? random_position(random, rules, empties)
                                         : scattered_position(random, rules, empties);
        CAPTURE(root.cells(), symbol_of(root.side()));
        const Bounds truth = searcher.search({.position = root}).bounds;
        const Discs guess{2 * random.between(-20, 20)};
        const Bounds window{guess - Discs{3}, guess + Discs{3}};

        split::Proofs proofs{root};
        const Bounds first =
            solve_all(searcher, proofs, split::parts_of(proofs, window, random.between(1, 30)));
        REQUIRE(split::settles(first, window));
        const Bounds open{first.lower - Discs{1}, first.upper + Discs{1}};
        REQUIRE(solve_all(searcher, proofs, split::parts_of(proofs, open, random.between(1, 30))) ==
                truth);
        if (root.is_over()) continue;
        REQUIRE(searcher.search({.position = root.after(proofs.best_move().value())}).bounds ==
                split::negated(truth));
    }
}

TEST_CASE("split, solve and merge give a position's score, and only from all the jobs") {
    const TemporaryFolder folder;
    std::ignore =
        folder.write("root", "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X");
    REQUIRE(run_there(folder, "outflank split root --jobs 8 >jobs").status == 0);
    REQUIRE(lines_of(folder.read("jobs")).size() >= 8);
    REQUIRE(run_there(folder,
                      "while read -r board window; do outflank solve $board --window $window "
                      "--out ./$board.json; done <jobs")
                .status == 0);
    CHECK(run_there(folder, "outflank merge --root root ./*.json").out ==
          "The score is +18, by g8.\n");
    CHECK(run_there(folder, "outflank split root ./*.json").out.empty());

    const Run early =
        run_there(folder, R"(outflank merge --json --root root "./$(head -c 65 jobs).json")");
    CHECK(early.status == 1);
    CHECK(nlohmann::json::parse(early.out)["exact"] == false);
}

}  // namespace
}  // namespace outflank::test::cluster
