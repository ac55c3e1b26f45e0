#include <thread>

#include "search/memory.hpp"
#include "search/searcher.hpp"
#include "search/time_budget.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test {
namespace {

void require_playable_estimate(const Position& position, const Result& result) {
    REQUIRE_FALSE(result.exact);
    Game game{position};
    for (const Move move : result.lines.at(0).pv) game.play(game.position().side(), move);
    REQUIRE(game.history().front().move == result.lines.front().move);
}

}  // namespace

// Without its limit, each of these searches would run for years.
TEST_CASE("each kind of limit ends a search with a legal line") {
    Searcher searcher{{.threads = 3}};
    for (const Rules rules : kAllRules) {
        for (const Limits& limits :
             {Limits{.move_time = Seconds{0}}, Limits{.move_time = Seconds{0.02}},
              Limits{.clock = Clock{{.main = Seconds{0}}}}, Limits{.nodes = 1},
              Limits{.nodes = 50'000}}) {
            require_playable_estimate(Position{rules}, searcher.search({Position{rules}, limits}));
        }
    }
}

TEST_CASE("a stop at any moment ends a search with a legal line", "[threads]") {
    Random random{31};
    Searcher searcher{{.threads = 4, .hash = Mebibytes{1}}};
    for (int round = 0; round < 60; ++round) {
        const Position position = random_position(random, Rules::Othello, 48);
        std::stop_source stop;
        const std::jthread stopper{[&stop, wait = random.between(0, 8000)] {
            std::this_thread::sleep_for(std::chrono::microseconds{wait});
            stop.request_stop();
        }};
        require_playable_estimate(position,
                                  searcher.search({.position = position}, stop.get_token()));
    }
}

TEST_CASE("passes are reported ever deeper, and ticks keep coming during one", "[threads]") {
    std::stop_source stop;
    std::vector<Depth> depths;
    const Observer observer{
        .on_pass = [&](const Result& result) { depths.push_back(result.depth); },
        .on_tick =
            [&](const Result&) {
                if (depths.size() > 1) stop.request_stop();
            }};
    const Result result = Searcher{}.search({.position = Position{}}, stop.get_token(), observer);
    CHECK(std::is_sorted(depths.begin(), depths.end()));
    CHECK(result.depth == depths.back());
}

TEST_CASE("a player who always uses the whole budget never loses on time") {
    Random random{32};
    for (const TimeControl control :
         {TimeControl{.main = Seconds{1}}, TimeControl{.main = Seconds{900}},
          TimeControl{.main = Seconds{0.5}, .increment = Seconds{2}},
          TimeControl{.period = Seconds{1}, .period_moves = 1},
          TimeControl{.main = Seconds{2}, .period = Seconds{5}, .period_moves = 7}}) {
        Clock clock{control};
        for (int empties = 60; empties > 0; empties -= 2) {
            const Request request{random_position(random, Rules::Othello, empties),
                                  {.clock = clock}};
            const TimeBudget budget = budget_time(request, {}).value();
            REQUIRE(budget.hard > Seconds{0});
            REQUIRE(clock.spend(budget.hard + Seconds{0.001}));
        }
    }
}

TEST_CASE("nor does one whose every move is charged more than it took") {
    Random random{34};
    for (const auto& [control, unseen] :
         {std::pair{TimeControl{.main = Seconds{1}}, Seconds{0.02}},
          {TimeControl{.main = Seconds{60}}, Seconds{0.4}},
          {TimeControl{.main = Seconds{1}, .increment = Seconds{0.1}}, Seconds{0.1}},
          {TimeControl{.period = Seconds{1}, .period_moves = 1}, Seconds{0.2}}}) {
        Clock clock{control};
        Lag lag;
        // The first move comes from the book.
        lag.note_move(unseen);
        for (int empties = 58; empties > 0; empties -= 2) {
            const Request request{random_position(random, Rules::Othello, empties),
                                  {.clock = clock}};
            REQUIRE(clock.spend(budget_time(request, {}, lag).value().hard + unseen));
            lag.note_move(unseen);
        }
    }
}

TEST_CASE("most of a fixed time a move is used, again once a stall is long past") {
    const Request request{Position{},
                          {.clock = Clock{{.period = Seconds{0.05}, .period_moves = 1}}}};
    Lag lag;
    const auto patience = [&] { return Doubt{}.patience(budget_time(request, {}, lag).value()); };
    CHECK(patience() > Seconds{0.035});
    lag.note_search(Seconds{0.01});
    CHECK(patience() < Seconds{0.03});
    for (int move = 0; move < 400; ++move) lag.note_search(Seconds{0});
    CHECK(patience() > Seconds{0.035});
}

TEST_CASE("a proof is in reach only if every limit allows it") {
    Random random{35};
    const auto is_in_reach = [&](int empties, Limits limits) {
        return is_proof_in_reach({random_position(random, Rules::Othello, empties), limits}, {});
    };
    CHECK(is_in_reach(20, {.depth = Depth{20}, .move_time = Seconds{1}, .nodes = 1'000'000}));
    CHECK(!is_in_reach(20, {.depth = Depth{19}}));
    CHECK(!is_in_reach(20, {.move_time = Seconds{0.001}}));
    CHECK(!is_in_reach(20, {.nodes = 1000}));
    CHECK(!is_in_reach(20, {.confidence = Confidence::P87}));
    CHECK(!is_in_reach(50, {.depth = Depth{60}}));
}

TEST_CASE("a solve is waited for only on a machine that can afford it") {
    Random random{33};
    Position position;
    while (position.empties() != 22 || position.legal_squares().count() < 2) {
        position = random_position(random, Rules::Othello, 22);
    }
    const Request request{position, {.clock = Clock{{.main = Seconds{10}}}}};
    const TimeBudget fast = budget_time(request, {.nodes_per_second = 1e7}).value();
    const TimeBudget slow = budget_time(request, {.nodes_per_second = 1e4}).value();
    CHECK(Doubt{}.patience(fast) == fast.hard);
    CHECK(Doubt{}.patience(slow) < fast.hard / 4);
}

TEST_CASE("a search gets more time when its move changes or has a close rival") {
    const auto patience_after = [](Square move, double rivals_share) {
        Doubt doubt;
        doubt.note_pass(Square{0}, 0);
        doubt.note_pass(move, rivals_share);
        return doubt.patience({.soft = Seconds{1}, .hard = Seconds{3}});
    };
    CHECK(patience_after(Square{1}, 0) > patience_after(Square{0}, 0));
    CHECK(patience_after(Square{0}, 0.5) > patience_after(Square{0}, 0.1));
    CHECK(patience_after(Square{0}, 0) < Seconds{0.25});
}

TEST_CASE("options that the machine cannot meet are refused") {
    CHECK_THROWS_WITH(Searcher({.hash = Mebibytes{2'000'000'000}}), contains("does not fit"));
    CHECK_THROWS_WITH(Searcher({.threads = 0}), contains("threads"));

    constexpr std::uint64_t kContainer = std::uint64_t{512} << 20;
    const SearcherOptions large{.hash = Mebibytes{380}};
    const SearcherOptions wide{.threads = 100};
    CHECK_NOTHROW(require_memory_for(large, kContainer, &large));
    CHECK_NOTHROW(require_memory_for(wide, kContainer));
    CHECK_THROWS_WITH(require_memory_for({.threads = 200}, kContainer), contains("200 threads"));
    CHECK_THROWS_AS(require_memory_for(wide, kContainer, &large), Error);
}

}  // namespace outflank::test
