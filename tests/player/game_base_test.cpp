#include <map>
#include <set>

#include "engine/symmetry.hpp"
#include "player/games/explore.hpp"
#include "player/games/filter.hpp"
#include "player/games/game_adder.hpp"
#include "player/games/names.hpp"
#include "player/opening_names.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::game_base {
namespace {

/// The first moves come from few choices, so that games meet, transpose and mirror each other.
formats::Record random_record(Random& random, Rules rules) {
    Game game{Position{rules}};
    const int length = random.between(0, 3) == 0 ? random.between(1, 12) : kSquareCount;
    for (int move = 0; move < length && !game.position().is_over(); ++move) {
        const Position& position = game.position();
        game.play(random.pick(
            (position.must_pass() ? position.after(Move::pass()) : position).legal_squares()));
    }
    const std::array names{"Ann", "Bob", "Cy"};
    return {.game = game,
            .players = {names[random.between(0, 2)], names[random.between(0, 2)]},
            .event = std::to_string(random.bits()),
            .date = std::to_string(random.between(2000, 2003))};
}

bool are_alike(const Position& one, const Position& other) {
    return one.rules() == other.rules() && std::ranges::any_of(kSymmetries, [&](Symmetry symmetry) {
               return symmetry(one.board()) == other.board();
           });
}

/// Games, wins, draws, losses and the sum of the margins.
using Counts = std::array<std::int64_t, 5>;

void count_result(Counts& counts, const Game& game, Colour mover) {
    ++counts[0];
    const std::optional<Outcome> outcome = game.outcome();
    if (!outcome) return;
    const int margin =
        (mover == Colour::Black ? outcome->black_margin : -outcome->black_margin).count();
    ++counts[2 - std::clamp(margin, -1, 1)];
    counts[4] += margin;
}

/// Replays every game, with no index.
void require_as_tallied(const games::Exploration& found, std::span<const formats::Record> records) {
    std::int64_t visits = 0;
    std::map<int, Counts> tallied;
    for (const formats::Record& record : records) {
        const std::optional<Position> position =
            formats::position_with_empties(record.game, found.position.empties());
        if (!position || !are_alike(*position, found.position)) continue;
        ++visits;
        const std::optional<Position> next =
            formats::position_with_empties(record.game, position->empties() - 1);
        if (!next) continue;
        const Square played =
            (position->board().empty_squares() & ~next->board().empty_squares()).first();
        const auto shown = std::ranges::find_if(found.moves, [&](const games::PlayedMove& move) {
            return std::ranges::any_of(kSymmetries, [&](Symmetry symmetry) {
                return symmetry(position->board()) == found.position.board() &&
                       symmetry(played) == move.square;
            });
        });
        REQUIRE(shown != found.moves.end());
        count_result(tallied[shown->square.index()], record.game, position->side());
    }
    REQUIRE(found.games == visits);
    REQUIRE(found.moves.size() == tallied.size());
    for (const auto& [square, results, theoretical, book] : found.moves) {
        REQUIRE(Counts{results.games, results.wins, results.draws, results.losses,
                       results.margin_sum} == tallied[square.index()]);
    }
}

}  // namespace

TEST_CASE("the base's counts are those of a replay of every game") {
    const TemporaryFolder folder;
    Random random{90};
    games::GameBase base{folder.path("base"), games::GameBase::Access::Create};
    std::vector<formats::Record> records;
    for (const int batch : {1, 150, 3, 1, 40, 2, 103}) {
        games::GameAdder adder{base};
        for (int i = 0; i < batch; ++i)
            REQUIRE(adder.add(records.emplace_back(random_record(random, kAllRules[i % 3]))));
        REQUIRE_FALSE(adder.add(records.front()));
        adder.commit();
    }
    std::vector<formats::Record> anns;
    std::ranges::copy_if(records, std::back_inserter(anns), [](const formats::Record& record) {
        return record.date >= "2002" && (record.players == ByColour<std::string>{"Ann", "Bob"} ||
                                         record.players == ByColour<std::string>{"Bob", "Ann"});
    });
    const games::PartiesFilter filter =
        games::GameFilter{.player = "ann", .opponent = "b", .years = {{2002, 2010}}}.resolved_in(
            base);
    for (int trial = 0; trial < 150; ++trial) {
        const int number = random.between(1, 300);
        const Game& game = records[number - 1].game;
        REQUIRE(base.record(number).game.moves() == game.moves());
        const int last = static_cast<int>(game.history().size()) - 1;
        const Position position =
            game.history()[random.between(0, trial % 2 == 0 ? last : std::min(last, 6))].before;
        const Symmetry turn = kSymmetries[random.between(0, 7)];
        const Position asked{
            position.rules(),
            {turn(position.discs(Colour::Black)), turn(position.discs(Colour::White))},
            position.side()};
        require_as_tallied(games::explore(base, asked, {}, nullptr), records);
        require_as_tallied(games::explore(base, asked, filter, nullptr), anns);
    }
}

TEST_CASE("counts go on past a segment, and past 65,535", "[slow]") {
    const TemporaryFolder folder;
    const games::GameBase base{folder.path("base"), games::GameBase::Access::Create};
    formats::Record record{.game = game_from("f5")};
    int added = 0;
    for (const int batch : {66'000, 5}) {
        games::GameAdder adder{base};
        for (int i = 0; i < batch; ++i) {
            record.date = std::to_string(1000 + added % 9000);
            record.event = std::to_string(added++ / 9000);
            adder.add(record);
        }
        adder.commit();
    }
    CHECK(games::explore(base, Position{}, {}, nullptr).moves.at(0).results.games == 66'005);
    CHECK(
        games::explore(base, Position{}, games::GameFilter{.event = "7"}.resolved_in(base), nullptr)
            .games == 3005);
}

TEST_CASE("a name is the same in any case, accents and order") {
    CHECK(games::folded_name("Hélène  MÜLLER") == games::folded_name("muller, helene"));
    CHECK(games::folded_name("Søren O'Łach") == "olach soren");
    CHECK(games::folded_name("ＡＢ ИВАН") == "ab иван");
    CHECK(games::folded_name("--") != games::folded_name("++"));
}

TEST_CASE("each named opening is legal, and a position of its own") {
    REQUIRE(named_openings().size() >= 70);
    for (const auto& [moves, name] : named_openings())
        CHECK(opening_name_of(game_from(moves)) == name);
    CHECK(opening_name_of(game_from("c4e3f6e6f5")) == "Tiger");
    CHECK(opening_name_of(game_from("f5d6c4d3c3")) == "Tiger");
    CHECK(opening_name_of(game_from("f5d6c3d3c4b5b4")) == "Tiger");
    CHECK(opening_name_of(game_from("f5")).empty());
}

}  // namespace outflank::test::game_base
