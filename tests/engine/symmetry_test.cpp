#include "engine/symmetry.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test {

TEST_CASE("a symmetry moves a bitboard as it moves each square") {
    for (const Symmetry symmetry : kSymmetries) {
        for (const Square square : ~Bitboard{}) {
            REQUIRE(symmetry(Bitboard::of(square)) == Bitboard::of(symmetry(square)));
        }
    }
}

TEST_CASE("all eight images of a board have one canonical form") {
    Random random{62};
    for (int i = 0; i < 50; ++i) {
        const Board board = random_position(random, Rules::Othello, 30).board();
        for (const Symmetry symmetry : kSymmetries) {
            REQUIRE(canonical(symmetry(board)) == canonical(board));
        }
    }
}

}  // namespace outflank::test
