#include "tools/match/schedule.hpp"

#include <map>
#include <set>
#include <tuple>

#include "tests/support/catch.hpp"

namespace outflank::match {

TEST_CASE("Every pairing plays each opening once with each colour", "[match]") {
    const Schedule schedule{.engines = GENERATE(2, 3, 5),
                            .gauntlet = GENERATE(false, true),
                            .games = GENERATE(1, 4, 7)};
    std::set<std::tuple<std::int64_t, int, int>> seatings;
    std::map<std::pair<int, int>, std::int64_t> games_of_pairing;
    for (std::int64_t number = -1; number < 200; ++number) {
        const std::optional<Fixture> fixture = schedule.fixture(number);
        if (!fixture) continue;
        const auto [black, white] = fixture->engines;
        REQUIRE(seatings.emplace(fixture->opening, black, white).second);
        REQUIRE(fixture->opening <= (schedule.games - 1) / 2);
        ++games_of_pairing[std::minmax(black, white)];
    }

    std::map<std::pair<int, int>, std::int64_t> expected;
    for (int first = 0; first < (schedule.gauntlet ? 1 : schedule.engines); ++first) {
        for (int second = first + 1; second < schedule.engines; ++second) {
            expected[{first, second}] = schedule.games;
        }
    }
    CHECK(games_of_pairing == expected);
    CHECK(std::ssize(seatings) == schedule.total_games());
    CHECK(schedule.fixture(schedule.last_number()));
}

}  // namespace outflank::match
