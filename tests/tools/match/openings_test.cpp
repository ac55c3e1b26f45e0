#include <set>

#include "engine/symmetry.hpp"
#include "tests/tools/match/support.hpp"
#include "tools/openings/generator.hpp"

namespace outflank::match::testing {

TEST_CASE("Generated openings are distinct, of the size asked for and within range", "[match]") {
    const openings::OpeningRecipe recipe{
        .rules = GENERATE(Rules::Othello, Rules::Reversi, Rules::Cascade),
        .discs = 57,
        .lowest_score = -4,
        .highest_score = 10};
    openings::Generator generator{recipe, {}};
    Searcher solver{{.hash = Mebibytes{1}}};
    std::set<std::uint64_t> seen;
    for (int count = 0; count < 10; ++count) {
        const openings::Opening opening =
            generator.next({}).value_or(openings::Opening{.game = Game{}});
        const Position position = opening.game.position();
        REQUIRE(position.empties() == 7);
        CHECK(opening.game.start() == Position{recipe.rules});
        CHECK(seen.insert(canonical(position.board()).hash()).second);
        CHECK(opening.exact);
        CHECK(opening.score == solver.search({.position = position}).score);
        CHECK(in_discs(opening.score) >= -4);
        CHECK(in_discs(opening.score) <= 10);
    }
}

TEST_CASE("Openings are fixed by the seed, whatever the threads", "[match][threads]") {
    const auto openings_with = [](const Arguments& more) {
        return run_outflank(Arguments{"openings", "--count", "12", "--depth", "3"} + more).out;
    };
    const std::string first = openings_with({"--threads", "1"});
    CHECK(lines_of(first).size() == 12);
    CHECK(first == openings_with({"--threads", "3"}));
    CHECK(first != openings_with({"--seed", "1"}));
}

TEST_CASE("Asking for more openings than exist gives those that do, and an error", "[match]") {
    // Up to symmetry: the diagonal, the perpendicular and the parallel opening.
    const Run run =
        run_outflank({"openings", "--discs", "6", "--scores", "-64,64", "--count", "4"});
    CHECK(run.status == 1);
    CHECK(lines_of(run.out).size() == 3);
    CHECK_THAT(run.err, contains("found only 3 distinct positions"));
}

TEST_CASE("A match takes what `openings` writes", "[match]") {
    const TemporaryFolder folder;
    const Arguments format = GENERATE(Arguments{}, Arguments{"--obf"}, Arguments{"--json"});
    const Run made = run_outflank(
        Arguments{"openings", "--rules", "cascade", "--count", "2", "--depth", "2"} + format);
    const Run run =
        run_outflank({"match", scripted("seed=1"), scripted(), "--rules", "cascade", "--games", "4",
                      "--json", "--openings", folder.write("a", made.out)});
    CHECK(run.status == 0);
    CHECK(figure(run, "games") == 4);
    CHECK(figure(run, "forfeits") == 0);
    CHECK(figure(run, "repeats") == 0);
}

}  // namespace outflank::match::testing
