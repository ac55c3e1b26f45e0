// Scores that Edax 4.5.6 proved, of positions large enough for selective passes, forecasts and
// helper threads.
#include "base/system/files.hpp"
#include "search/searcher.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/replay.hpp"

namespace outflank::test::deep {
namespace {

/// Returns how many were solved.
int solve_up_to(int most_empties, int threads, const char* file = "deep.obf") {
    Searcher searcher{{.threads = threads, .hash = Mebibytes{128}}};
    int solved = 0;
    for (const std::string& line : lines_of(system::read_file(data_file(file), 1 << 20))) {
        if (line.starts_with('%') || position_from(line).empties() > most_empties) continue;
        INFO(line);
        const Position position = position_from(line);
        const Discs stated{std::stoi(line.substr(line.find(':') + 1))};
        searcher.forget();
        const Result result = searcher.search({.position = position});
        CHECK(result.exact);
        CHECK(result.bounds == Bounds{stated, stated});
        CHECK(margin_after(position, result.lines.front().pv) == stated);
        ++solved;
    }
    return solved;
}

}  // namespace

TEST_CASE("routs, which stable discs decide, have an independent solver's scores") {
    CHECK(solve_up_to(17, 2, "lopsided.obf") == 40);
}

TEST_CASE("one thread proves an independent solver's scores of 18 to 24 empties", "[slow]") {
    CHECK(solve_up_to(24, 1) == 40);
}

TEST_CASE("three threads prove an independent solver's scores of 18 to 24 empties", "[slow]") {
    CHECK(solve_up_to(24, 3) == 40);
}

TEST_CASE("four threads prove an independent solver's scores of 18 empties", "[threads]") {
    CHECK(solve_up_to(18, 4) > 3);
}

TEST_CASE("an exception from a progress callback ends a shared search cleanly", "[threads]") {
    Random random{3};
    Searcher searcher{{.threads = 4}};
    const Position small = random_position(random, Rules::Othello, 15);
    const Score score = Searcher{}.search({.position = small}).score;
    for (int round = 0; round < 8; ++round) {
        int calls = 0;
        const auto fail = [&](const Result&) {
            ++calls;
            throw Error{"the listener has gone"};
        };
        const Observer observer =
            round == 0 ? Observer{.on_pass = fail} : Observer{.on_tick = fail};
        const Request endless{.position = random_position(random, Rules::Othello, 44)};
        CHECK_THROWS_WITH(searcher.search(endless, {}, observer), "the listener has gone");
        CHECK(calls == 1);
        CHECK(searcher.search({.position = small}).score == score);
    }
}

}  // namespace outflank::test::deep
