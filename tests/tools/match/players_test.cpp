// What engines of each protocol are told.
#include <algorithm>

#include "tests/support/client.hpp"
#include "tests/tools/match/support.hpp"

namespace outflank::match::testing {
namespace {

TEST_CASE("An engine plays the same games in UGI as in GTP", "[match]") {
    const TemporaryFolder folder;
    const std::string positions = folder.write(
        "positions", "--------------------X------XX------XO--------------------------- O\n");
    const auto results = [&](const std::string& engine, const Arguments& terms) {
        const Run run =
            run_outflank(Arguments{"match", "--json", engine, outflank_engine("gtp --depth 1"),
                                   "--name", "a", "--name", "b"} +
                         terms);
        CHECK(figure(run, "forfeits") == 0);
        return results_of(run);
    };
    const std::string openings = test::data_file("openings.txt");
    for (const Arguments& terms :
         {Arguments{"--openings", openings, "--games", "8", "--clock", "600+1"},
          Arguments{"--openings", positions, "--games", "2", "--rules", "cascade", "--clock",
                    "60/move"}}) {
        CHECK(results("ugi:" + outflank_engine("ugi --depth 2"), terms) ==
              results(outflank_engine("gtp --depth 2"), terms));
    }
}

TEST_CASE("A UGI engine is told its clock, and its scores are kept", "[match]") {
    const TemporaryFolder folder;
    run_outflank(match_of({"ugi:" + outflank_engine("ugi"), scripted(), "--games", "1", "--clock",
                           "600+0.25", "--nboard-depth", "1", "--log", folder.path("log"), "--out",
                           folder.path("games")}));
    CHECK_THAT(folder.read("log"),
               contains("> go depth 1 p1time 600000 p2time 600000 p1inc 250 p2inc 250\n"));
    CHECK_THAT(folder.read("games"), contains("PB[outflank "));
    CHECK(test::matches(folder.read("games"), ".*\\]B\\[\\w\\d/-?[\\d.]+/[^]*"));
}

TEST_CASE("Only an engine that reads fractions of a second finds them in TI", "[match]") {
    const TemporaryFolder folder;
    run_outflank(
        match_of({"nboard:" + scripted("delay=0.002 heard=" + folder.path("heard")),
                  "nboard:" + outflank_engine("nboard --depth 1"), "--games", "1", "--clock",
                  "600+0.25", "--log", folder.path("log"), "--out", folder.path("games")}));
    CHECK_THAT(folder.read("heard"), contains("TI[10:00]"));
    CHECK_THAT(folder.read("log"), contains("TI[10:00/0:00.25]"));
    CHECK_THAT(folder.read("games"), !contains("]TI[") && contains("10:00/0:00.25 10:00/0:00.25"));

    // Its moves take less than the increment that it was not told of, and so are said to be free.
    const std::vector<std::string> heard = lines_of(folder.read("heard"));
    const auto is_charged = [](const std::string& line) {
        return line.starts_with("move ") && !line.ends_with("//0.000000");
    };
    CHECK(std::ranges::count_if(heard, is_charged) < 10);
}

}  // namespace
}  // namespace outflank::match::testing
