#include "engine/game.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test {
namespace {

Square square_named(std::string_view name) {
    return Square::parse(name).value();
}

/// Black is blocked afterwards.
constexpr std::string_view kBlackBlocked = "d3c3b3b2f5a3a1c1";

}  // namespace

TEST_CASE("each rule set has its own start and first player") {
    CHECK(Position{}.cells() == std::string(27, '-') + "OX------XO" + std::string(27, '-'));
    CHECK(Position{}.side() == Colour::Black);
    CHECK(Position{Rules::Cascade}.cells() == Position{}.cells());
    CHECK(Position{Rules::Cascade}.side() == Colour::White);
    CHECK(Position{Rules::Reversi}.legal_squares() == kCentre);
    CHECK(Position{Rules::Reversi}.side() == Colour::White);
}

TEST_CASE("a cascade move flips the chain") {
    const Game game = game_from("e3d3c2f2c5", Rules::Cascade);
    CHECK(game.history().back().flipped ==
          (Bitboard::of(square_named("d5")) | Bitboard::of(square_named("d4"))));
}

TEST_CASE("an illegal move is refused with its reason and changes nothing") {
    Game game;
    CHECK_THROWS_WITH(game.play(square_named("d4")), "d4 is already taken");
    CHECK_THROWS_WITH(game.play(square_named("a1")), "a1 flips nothing for black");
    CHECK_THROWS_WITH(game.play(Move::pass()), "black has a move and may not pass");
    CHECK_THROWS_WITH(game.play(Colour::White, square_named("e3")), "it is black's turn");
    CHECK(game.position() == Position{});
    CHECK(game.history().empty());
    CHECK_THROWS_WITH(game_from("d4c4", Rules::Reversi), contains("centre squares"));
}

TEST_CASE("an explicit pass is a step for undo and an implied one is not") {
    Game implied = game_from(kBlackBlocked);
    const Position blocked = implied.position();
    REQUIRE(blocked.must_pass());
    Game written = implied;
    written.play(Move::pass());
    written.play(square_named("e3"));
    implied.play(square_named("e3"));

    CHECK(written.moves() == implied.moves());
    CHECK(implied.moves().size() == 10);
    CHECK(implied.undo());
    CHECK(implied.position() == blocked);
    CHECK(written.undo());
    CHECK(written.position() == blocked.after(Move::pass()));
}

TEST_CASE("the winner gets the empty squares, and passes after the end change nothing") {
    Game game = game_from("e6f4e3f6g5d6e7f5c5");
    game.play(Colour::Black, Move::pass());
    game.play(Colour::White, Move::pass());
    const Outcome outcome = game.outcome().value();
    CHECK(outcome.discs == ByColour<int>{13, 0});
    CHECK(outcome.black_margin == kWipeOut);
    CHECK(outcome.winner() == Colour::Black);
    CHECK(game.moves().size() == 9);
    CHECK_THROWS_WITH(game.play(square_named("a1")), "the game is over");
}

TEST_CASE("the moves of a random game replay to it, and undoing them leads back to the start") {
    Random random{3};
    for (int round = 0; round < 150; ++round) {
        const Position start{kAllRules[round % 3]};
        Game game{start};
        while (!game.outcome()) {
            const std::vector<Move> moves = game.position().legal_moves();
            game.play(moves[random.bits() % moves.size()]);
        }
        Position replayed = start;
        for (const Move move : game.moves()) replayed = replayed.after(move);
        REQUIRE(replayed == game.position());
        while (game.undo()) REQUIRE(game.start() == start);
        REQUIRE(game.position() == start);
    }
}

}  // namespace outflank::test
