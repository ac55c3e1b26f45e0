// How each client's way of stating a clock is understood.
#include "protocol/gtp/command.hpp"
#include "protocol/protocol.hpp"
#include "search/time_budget.hpp"
#include "tests/support/catch.hpp"

namespace outflank::test::clocks {
namespace {

/// Black's clock after some GTP commands.
std::optional<Clock> clock_after(std::initializer_list<std::string_view> lines) {
    Session session{{.searcher = {.hash = Mebibytes{1}}}};
    protocol::gtp::GtpState state;
    for (const std::string_view line : lines) {
        protocol::gtp::GtpCall call{session, state, protocol::Words{line}};
        protocol::find_named(protocol::gtp::clock_commands(), call.arguments.word())->run(call);
    }
    return session.clocks().black;
}

TimeControl control_after(std::string_view line) {
    return clock_after({line}).value().control();
}

double available_after(std::initializer_list<std::string_view> lines) {
    return clock_after(lines).value().available().count();
}

TEST_CASE("GTP's time settings are read as each client means them", "[protocol]") {
    CHECK(control_after("time_settings 300 0 0") == TimeControl{.main = Seconds{300}});
    CHECK(control_after("time_settings 60 30 5") ==
          TimeControl{.main = Seconds{60}, .period = Seconds{30}, .period_moves = 5});
    CHECK(control_after("time_settings 60 2 0") == TimeControl{Seconds{60}, Seconds{2}});
    CHECK(control_after("time_settings 0 5 0") == control_after("time_settings 0 5 1"));
    CHECK(!clock_after({"time_settings 60 0 0", "time_settings 0 1 0"}));
    CHECK(!clock_after({"time_settings 0 0 0"}));

    CHECK(control_after("outflank-time_settings 1.5 0.25 0") ==
          TimeControl{Seconds{1.5}, Seconds{0.25}});
    CHECK(control_after("outflank-time_settings 0 0 1") == control_after("time_settings 0 1 1"));
    CHECK(!clock_after({"time_settings 60 0 0", "outflank-time_settings 0 0 0"}));
}

TEST_CASE("GTP's time left replaces the count, less what may be rounding", "[protocol]") {
    CHECK(available_after({"time_settings 60 0 0", "time_left b 7 0"}) == 6.5);
    CHECK(available_after({"time_settings 60 0 0", "time_left w 7 0"}) == 60);
    CHECK(available_after({"time_settings 60 0 0", "outflank-time_left b 0.75"}) == 0.75);
    CHECK(available_after({"time_settings 0 1 0", "time_left b 7 0"}) == 6.5);
    CHECK(available_after({"time_settings 0 5 0", "time_left b 3 0"}) == 2.5);
    CHECK(available_after({"time_settings 60 30 5", "time_left b 7 0"}) == 36.5);
    CHECK(available_after({"time_settings 60 30 5", "time_left b 7 2"}) == 6.5);
    CHECK(available_after({"time_settings 60 30 5", "time_left b 0 0"}) == 0);
    CHECK(available_after({"time_left b -1 0"}) == 0);
}

TEST_CASE("A time left that is a whole period is there to be used on this move", "[protocol]") {
    const auto budget_after = [](std::initializer_list<std::string_view> lines) {
        return budget_time({Position{}, {.clock = clock_after(lines)}}, {}).value().soft;
    };
    CHECK(budget_after({"time_settings 0 1 0", "time_left black 1 0"}) > Seconds{0.9});
    CHECK(budget_after({"time_settings 0 2 0", "time_left black 2 0"}) > Seconds{1.9});
    CHECK(budget_after({"time_settings 9 1 1", "time_left black 1 1"}) > Seconds{0.9});
    // These are the last second of the game.
    CHECK(budget_after({"time_left black 1 0"}) < Seconds{0.1});
    CHECK(budget_after({"time_settings 9 0 0", "time_left black 1 0"}) < Seconds{0.1});
    CHECK(budget_after({"time_settings 0 1 0", "time_left b 9 0", "time_left b 1 0"}) <
          Seconds{0.1});
}

TEST_CASE("A move is charged to its player's clock, and a new game winds it back", "[protocol]") {
    Session session{{.effort = {.limits = {.depth = Depth{2}}}}};
    session.set_time_control(TimeControl{.main = Seconds{600}});
    session.play_move(session.position(), {});
    CHECK(session.clocks().black.value().remaining() < Seconds{600});
    CHECK(session.clocks().white.value().remaining() == Seconds{600});
    session.new_game(Rules::Cascade);
    CHECK(session.clocks().black.value().remaining() == Seconds{600});
}

}  // namespace
}  // namespace outflank::test::clocks
