// Positions at the limits of what a board can hold, mostly for the sanitizers.
#include "search/searcher.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/replay.hpp"

namespace outflank::test {
namespace {

void check_most_moves(Cpu cpu) {
    const std::array<std::pair<std::string_view, std::size_t>, 3> cases{{
        {"------X--XX-X-X--XOOXOX--XOOXO-----OXXX---XXOO---XXOXXX---O----- O", 33},
        {"---------OOO--O--OXX-OOX-OOXXXX---XXOXO--OOOOXO---O-O-O--------- X", 33},
        {"---------OOXOOO--OX--XX--X-XO-O--O-OXX---OX-XOO--OXO-O---------- X", 34},
    }};
    Searcher searcher{{.threads = 2, .hash = Mebibytes{1}, .cpu = cpu}};
    for (const auto& [text, count] : cases) {
        for (const Rules rules : kAllRules) {
            const Position position = position_from(text, rules);
            CHECK(searcher.search({position, {.depth = Depth{3}}, kAllMoves}).lines.size() ==
                  count);
            // From the position before, the wide node is inside the tree.
            const Result inside =
                searcher.search({position.after(Move::pass()), {.depth = Depth{5}}});
            CHECK(inside.depth == Depth{5});
        }
    }
}

void check_forced_play(Cpu cpu) {
    struct Case {
        std::string_view text;
        std::string_view move;
        int margin;
    };
    Searcher searcher{{.threads = 2, .hash = Mebibytes{1}, .cpu = cpu}};
    for (const Case& one : {
             Case{"OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X", "pass",
                  -48},
             Case{"XXXXXXXXXXXXXOXXXXOXXXXXXXXOOO-OXXOOOOO--OOOOOO----OOO---------- O", "pass",
                  -60},
             Case{"--O--X-OX-OO--XXXOOOOOXXX--OOOXX---OOXXX---OXXXX-XOXXXXXXXXXXXXX O", "a7", -62},
         }) {
        const Position position = position_from(one.text);
        const Line best = searcher.search({.position = position}).lines.at(0);
        CHECK(best.move.name() == one.move);
        CHECK(best.score == to_score(Discs{one.margin}));
        CHECK(margin_after(position, best.pv) == Discs{one.margin});
    }
}

}  // namespace

TEST_CASE_ON_EACH_CPU("positions with the most moves are searched", check_most_moves)
TEST_CASE_ON_EACH_CPU("forced passes and only moves are solved", check_forced_play)

TEST_CASE("games with very many passes are refereed and searched throughout") {
    struct Case {
        std::string_view moves;
        std::size_t plies;
        int black_margin;
    };
    Searcher searcher{{.hash = Mebibytes{1}}};
    for (const Case& one : {
             Case{"f5d6c4g5d7c7h5d8b8b7b6a7b5a6a5b4b3c6e8f8c8a8e7a4b2a2c2d2d1e2f2c5c3a1a3e6d3f6f7f1"
                  "g2h2e3f4b1g1c1e1g8g7f3h1h3h4h6",
                  78, -64},
             Case{"e6d6c7d7e7d8c4f5g5f7g7e8g8g6h7f8c8h5b7a7f6b8h8h6h4c6g4f4f3g2f2e2e3g1h1h2f1h3d1d3"
                  "b3b5a6a5c5b6a4a3c2b1a2a1c1e1g3d2b2c3a8b4",
                  93, 0},
         }) {
        const Game game = game_from(one.moves);
        CHECK(game.moves().size() == one.plies);
        CHECK(game.outcome().value().black_margin == Discs{one.black_margin});
        for (const Game::Step& step : game.history()) {
            const Depth depth{step.before.empties() <= 14 ? 14 : 4};
            const Result result = searcher.search({step.before, {.depth = depth}});
            CHECK_NOTHROW(Game{step.before}.play(result.lines.at(0).move));
        }
    }
}

TEST_CASE("a finished game is its own exact answer") {
    Searcher searcher;
    const Result wipe_out =
        searcher.search({.position = game_from("e6f4e3f6g5d6e7f5c5").position()});
    CHECK(wipe_out.exact);
    CHECK(wipe_out.lines.empty());
    CHECK(wipe_out.score == -to_score(kWipeOut));
    CHECK(searcher.search({.position = position_from(std::string(65, '-') + "X")}).score ==
          Score{0});
}

}  // namespace outflank::test
