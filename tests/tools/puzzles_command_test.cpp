#include <set>

#include <nlohmann/json.hpp>

#include "engine/symmetry.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::puzzles_command {
namespace {

Run puzzles(const std::string& arguments, std::string_view input = {}) {
    return run_shell("\"$OUTFLANK\" puzzles --empties 8 --hash 8 " + arguments, input);
}

/// Forty close games, of which some have a puzzle.
std::string some_games() {
    return run_outflank({"openings", "--discs", "58", "--scores", "-12,12", "--count", "40"}).out;
}

TEST_CASE("`solve` reads puzzles back, and finds their move to be the only win") {
    for (const RuleSet& set : kRuleSets) {
        const std::string rules{set.name};
        const std::string options = "--count 3 --seed 1 --rules " + rules;
        const std::vector<std::string> stated = lines_of(puzzles(options + " --json").out);
        const Run solved =
            run_outflank({"solve", "-", "--all", "--json", "--rules", rules}, puzzles(options).out);
        CHECK(solved.status == 0);
        REQUIRE(stated.size() == 3);
        for (std::size_t index = 0; index < stated.size(); ++index) {
            const auto puzzle = nlohmann::json::parse(stated[index]);
            const auto solution = nlohmann::json::parse(lines_of(solved.out).at(index));
            for (const char* key : {"board", "side", "move", "score"})
                CHECK(puzzle.at(key) == solution.at(key));
            CHECK(puzzle.value("rules", "othello") == rules);
            CHECK(solution["empties"] == 8);
            CHECK(solution["score"] > 0);
            CHECK(solution["moves"].at(1)["score"] <= 0);
        }
    }
}

TEST_CASE("Puzzles are fixed by the seed, whatever the threads, and are otherwise new") {
    const std::string first = puzzles("--count 2 --seed 1 --threads 1").out;
    CHECK(first == puzzles("--count 2 --seed 1 --threads 3").out);
    CHECK(puzzles("--count 1").out != puzzles("--count 1").out);
}

TEST_CASE("Puzzles come from the games given, each once in any orientation") {
    const std::string games = some_games();
    const Run all = puzzles("-", games);
    const std::vector<std::string> lines = lines_of(all.out);
    REQUIRE(lines.size() > 2);
    CHECK(all.err.empty());
    CHECK(lines_of(puzzles("- --count 2", games).out) == std::vector{lines[0], lines[1]});

    const auto first = nlohmann::json::parse(puzzles("- --count 1 --json", games).out);
    CHECK(puzzles("-", lines_of(games).at(first["game"].get<int>() - 1)).out == lines[0] + '\n');

    const Position position = formats::parse_record(lines[0]).game.position();
    std::string images;
    for (const Symmetry symmetry : kSymmetries) {
        images += formats::obf_line(
            {Rules::Othello,
             {symmetry(position.discs(Colour::Black)), symmetry(position.discs(Colour::White))},
             position.side()});
    }
    const Run once = puzzles("- --count 5", images);
    CHECK(once.out == lines[0] + '\n');
    CHECK(once.status == 0);
    CHECK_THAT(once.err, contains("found only 1 of 8 empties in 8 games"));
}

TEST_CASE("`puzzles` refuses a size that has none, and says if the games have none") {
    for (const char* empties : {"1", "37"})
        CHECK(run_outflank({"puzzles", "--empties", empties}).status == 2);
    const Run none = puzzles("f5d6");
    CHECK(none.status == 1);
    CHECK_THAT(none.err, contains("found no puzzle of 8 empties in 1 game"));
}

#ifdef OUTFLANK_GAME_BASE
std::set<std::string> set_of_lines(const std::string& text) {
    const std::vector<std::string> lines = lines_of(text);
    return {lines.begin(), lines.end()};
}

TEST_CASE("Puzzles are drawn from a base's games of the rules asked for") {
    const TemporaryFolder folder;
    const std::string games = some_games();
    REQUIRE(run_outflank({"games", "add", "-", "--base", folder.path("base")}, games).status == 0);
    const std::string base = "--count 99 --base " + folder.path("base");
    const std::string drawn = puzzles(base + " --seed 1").out;
    CHECK(set_of_lines(drawn) == set_of_lines(puzzles("-", games).out));
    CHECK(drawn != puzzles(base + " --seed 2").out);
    CHECK_THAT(puzzles(base + " --rules cascade").err, contains("in 0 games"));
    CHECK(puzzles(base + " f5").status == 2);
}
#endif

}  // namespace
}  // namespace outflank::test::puzzles_command
