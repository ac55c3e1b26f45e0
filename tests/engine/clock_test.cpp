#include "engine/clock.hpp"

#include "tests/support/catch.hpp"

namespace outflank::test {

TEST_CASE("an increment is added after the move, and cannot pay for it") {
    Clock clock{{.main = Seconds{10}, .increment = Seconds{2}}};
    CHECK(clock.spend(Seconds{3}));
    CHECK(clock.remaining() == Seconds{9});
    CHECK_FALSE(clock.spend(Seconds{10}));
}

TEST_CASE("periods follow the main time, and start afresh after their moves") {
    Clock clock{{.main = Seconds{1}, .period = Seconds{10}, .period_moves = 2}};
    CHECK(clock.available() == Seconds{11});
    CHECK(clock.spend(Seconds{4}));
    CHECK(clock.remaining() == Seconds{7});
    CHECK(clock.period_moves_left() == 1);
    CHECK(clock.spend(Seconds{6}));
    CHECK(clock.available() == Seconds{10});
    CHECK(clock.period_moves_left() == 2);
    CHECK_FALSE(clock.spend(Seconds{11}));
}

}  // namespace outflank::test
