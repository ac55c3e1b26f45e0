#include "player/session.hpp"

#include <fstream>

#include <unistd.h>

#include "player/book/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::sessions {
namespace {

std::int64_t resident_mebibytes() {
    std::int64_t pages = 0;
    std::ifstream{"/proc/self/statm"} >> pages >> pages;
    return pages * sysconf(_SC_PAGESIZE) >> 20;
}

TEST_CASE("the table's memory is taken when a clock is set: not sooner, and not on that clock") {
    Session session{{}};
    const std::int64_t at_start = resident_mebibytes();
    session.set("hash", "200");
    const std::int64_t without_clock = resident_mebibytes();
    CHECK(without_clock - at_start < 100);
    session.set_time_control(TimeControl{.main = Seconds{0.05}});
    CHECK(resident_mebibytes() - without_clock < 50);
    session.set_time_control(TimeControl{.main = Seconds{10}});
    CHECK(resident_mebibytes() - without_clock > 150);
    session.set("hash", "201");
    CHECK(resident_mebibytes() - without_clock > 150);
}

TEST_CASE("a proof that is in reach beats a book's value, in moves and in hints") {
    const TemporaryFolder folder;
    const Position endgame = position_from(std::string{kSevenEmpties} + " O");
    const Square worst = Square::parse("c8").value();
    book::Editor book{folder.path("b"), Rules::Othello};
    book.put(
        {endgame.board(), to_score(Discs{30}), book::Leaf{worst, to_score(Discs{30})}, Depth{1}});
    book.save();

    Session session{{.searcher = {.hash = Mebibytes{1}}}};
    session.set("book", folder.path("b"));
    for (const auto& [name, value] :
         {std::pair{"move-time", "60"}, {"depth", "7"}, {"level", "15"}}) {
        session.set(name, value);
        CHECK(session.choose_move(endgame, {}).lines.front().move.name() == "h4");
        const Result hint = session.evaluate(endgame, 3, {});
        CHECK(hint.exact);
        CHECK(hint.lines.back().score == to_score(Discs{6}));
    }
    session.set("depth", "6");
    CHECK(session.choose_move(endgame, {}).lines.front().move == Move{worst});
}

TEST_CASE("lag that a client's clock shows is kept in hand from then on") {
    // With 24 empties a proof is in reach of these seconds, until most are kept in hand.
    const TemporaryFolder folder;
    Random random{51};
    const Position position = random_position(random, Rules::Othello, 24);
    book::Editor book{folder.path("b"), Rules::Othello};
    book.put({position.board(), Score{1},
              book::Leaf{random.pick(position.legal_squares()), Score{1}}, Depth{1}});
    book.put({Position{}.board(), Score{1}, book::Leaf{Square::parse("f5").value(), Score{1}},
              Depth{1}});
    book.save();
    Session session{{.searcher = {.hash = Mebibytes{1}}}};
    session.set("book", folder.path("b"));
    const Clock clock{{.period = Seconds{4}, .period_moves = 1}};
    const auto trusts_book = [&] {
        std::stop_source stop;
        stop.request_stop();
        const Request request{position, {.clock = clock}};
        return session.advise(request, stop.get_token()).lines.front().book.has_value();
    };
    const auto move_and_hear = [&](Seconds left) {
        session.set_clocks({clock, clock});
        session.choose_move(Position{}, {});
        Clock reading = clock;
        reading.set(left, 1);
        session.correct_clock(Colour::Black, reading);
    };
    move_and_hear(Seconds{4});
    CHECK(!trusts_book());
    move_and_hear(Seconds{3});
    CHECK(trusts_book());
}

}  // namespace
}  // namespace outflank::test::sessions
