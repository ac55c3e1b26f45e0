#include "search/level.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test::levels {
namespace {

TEST_CASE("A higher level never looks less far ahead", "[level]") {
    Random random{1};
    for (int empties = 1; empties <= 60; ++empties) {
        const Position position = random_position(random, Rules::Othello, empties);
        Depth previous{1};
        for (Level level = kLowestLevel; level < kHighestLevel; level += Level{1}) {
            const Depth depth = within_level({}, level, position).depth.value();
            CHECK(depth >= previous);
            CHECK(depth <= Depth{empties});
            previous = depth;
        }
    }
}

TEST_CASE("The highest level has no depth, and takes a second unless told otherwise", "[level]") {
    Random random{4};
    const Position position = random_position(random, Rules::Othello, 40);
    const Limits alone = within_level({}, kHighestLevel, position);
    CHECK(alone.move_time == Seconds{1});
    CHECK_FALSE(alone.depth);
    CHECK(within_level({.move_time = Seconds{30}}, kHighestLevel, position).move_time ==
          Seconds{30});
    CHECK_FALSE(within_level({.nodes = 5}, kHighestLevel, position).move_time);
    CHECK_FALSE(varies_play(kHighestLevel));
}

TEST_CASE("A midgame depth reaches the end when that is cheap, within other limits", "[level]") {
    Random random{2};
    const auto limits_at = [&](int depth, int empties, Limits given = {}) {
        return within_midgame_depth(given, Depth{depth},
                                    random_position(random, Rules::Othello, empties));
    };
    CHECK(limits_at(10, 21).depth == Depth{10});
    CHECK(limits_at(10, 20).depth == Depth{20});
    CHECK(limits_at(10, 21).confidence == Confidence::Certain);
    CHECK(limits_at(10, 20).confidence.value_or(Confidence::Certain) == Confidence::Certain);
    CHECK(limits_at(18, 27).depth == Depth{27});
    CHECK(limits_at(18, 27).confidence == Confidence::P87);
    CHECK(limits_at(60, 60).confidence.value_or(Confidence::Certain) == Confidence::Certain);
    CHECK(limits_at(10, 20, {.depth = Depth{4}}).depth == Depth{4});
    CHECK(limits_at(10, 40, {.nodes = 5}).nodes == 5U);
}

TEST_CASE("Low levels err often by a little and seldom by a lot", "[level]") {
    const std::vector<Line> lines{{.move = Square{0}, .score = to_score(Discs{4})},
                                  {.move = Square{1}, .score = to_score(Discs{2})},
                                  {.move = Square{2}, .score = to_score(Discs{-20})}};
    const auto tally = [&](int level) {
        Random random{3};
        std::array<int, 3> picks{};
        for (int round = 0; round < 2000; ++round) {
            ++picks.at(pick_line(Level{level}, lines, random).move.square().index());
        }
        return picks;
    };
    CHECK(tally(1)[0] > tally(1)[1]);
    CHECK(tally(1)[1] > 3 * tally(1)[2]);
    CHECK(tally(1)[2] > 0);
    CHECK(tally(8)[2] == 0);
    for (int level = 1; level < 20; ++level) CHECK(tally(level + 1)[0] >= tally(level)[0]);
    CHECK(tally(13)[0] == 2000);
}

}  // namespace
}  // namespace outflank::test::levels
