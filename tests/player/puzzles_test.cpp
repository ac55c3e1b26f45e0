#include "player/puzzles.hpp"

#include <set>

#include "player/balanced_opening.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/reference.hpp"

namespace outflank::test::puzzles {
namespace {

/// A puzzle must owe nothing to this effort.
Settings feeble_settings() {
    return {.searcher = {.hash = Mebibytes{1}}, .effort = {.limits = {.nodes = 1}}};
}

std::vector<Puzzle> wins_by_reference(const Position& position) {
    std::vector<Puzzle> wins;
    for (const Square square : position.legal_squares()) {
        const Discs score = -reference::solve(position.after(square).board(), position.rules());
        if (score > Discs{0}) wins.push_back({position, square, score});
    }
    return wins;
}

void check_against_reference(const Puzzle& puzzle) {
    const std::vector<Puzzle> wins = wins_by_reference(puzzle.position);
    REQUIRE(wins.size() == 1);
    CHECK(puzzle.position.legal_squares().count() > 1);
    CHECK(puzzle.move == wins.front().move);
    CHECK(puzzle.score == wins.front().score);
}

TEST_CASE("A position is a puzzle just if one of several moves wins") {
    Session session{feeble_settings()};
    Random random{1};
    for (const Rules rules : kAllRules) {
        int found = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const Position position = random_position(random, rules, random.between(1, 8));
            CAPTURE(position.cells());
            const std::optional<Puzzle> puzzle = puzzle_at(session, position, {});
            CHECK(puzzle.has_value() == (position.legal_squares().count() > 1 &&
                                         wins_by_reference(position).size() == 1));
            if (!puzzle) continue;
            check_against_reference(*puzzle);
            ++found;
        }
        CHECK(found > 5);
    }
}

TEST_CASE("Self-play gives puzzles of the size asked for, under each rule set") {
    Session session{feeble_settings()};
    Random random{2};
    for (const Rules rules : kAllRules) {
        for (const int empties : {kFewestPuzzleEmpties, 9}) {
            const Puzzle puzzle = self_play_puzzle(session, rules, empties, random, {}).value();
            CHECK(puzzle.position.rules() == rules);
            CHECK(puzzle.position.empties() == empties);
            check_against_reference(puzzle);

            Game game{puzzle.position};
            game.play(puzzle.move);
            CHECK(puzzle_in(session, game, empties, {}).value().move == puzzle.move);
            CHECK(!puzzle_in(session, game, empties + 1, {}));
        }
    }
    for (const int empties : {kFewestPuzzleEmpties - 1, kMostPuzzleEmpties + 1}) {
        CHECK_THROWS_AS(self_play_puzzle(session, Rules::Othello, empties, random, {}), Error);
    }
}

TEST_CASE("A stop gives no puzzle, but still an opening") {
    Session session{feeble_settings()};
    Random random{3};
    std::stop_source stop;
    stop.request_stop();
    CHECK(!puzzle_at(session, random_position(random, Rules::Othello, 40), stop.get_token()));
    CHECK(!self_play_puzzle(session, Rules::Othello, 30, random, stop.get_token()));
    CHECK(balanced_opening(session, Rules::Othello, random, stop.get_token()).history().size() ==
          8);
}

TEST_CASE("Balanced openings vary, and are nearly even") {
    Session session{feeble_settings()};
    Random random{4};
    for (const Rules rules : kAllRules) {
        std::set<std::string> seen;
        for (int count = 0; count < 3; ++count) {
            const Game line = balanced_opening(session, rules, random, {});
            CHECK(line.start() == Position{rules});
            CHECK(line.position().empties() == 52);
            CHECK(seen.insert(line.position().cells()).second);
            const Result result =
                session.search({.position = line.position(), .limits = {.depth = Depth{8}}}, {});
            CHECK(std::abs(in_discs(result.score)) < 4);
        }
    }
}

}  // namespace
}  // namespace outflank::test::puzzles
