#include "tests/support/positions.hpp"

namespace outflank::test {

Position position_from(std::string_view text, Rules rules) {
    ByColour<Bitboard> discs{kNoSquares, kNoSquares};
    for (const Square square : kAllSquares) {
        if (text.at(square.index()) == 'X') discs.black |= Bitboard::of(square);
        if (text.at(square.index()) == 'O') discs.white |= Bitboard::of(square);
    }
    return {rules, discs, text.at(kSquareCount + 1) == 'X' ? Colour::Black : Colour::White};
}

Game game_from(std::string_view squares, Rules rules) {
    Game game{Position{rules}};
    for (std::size_t at = 0; at < squares.size(); at += 2) {
        game.play(Square::parse(squares.substr(at, 2)).value());
    }
    return game;
}

Position random_position(Random& random, Rules rules, int empties) {
    Position position{rules};
    while (position.empties() > empties) {
        if (position.must_pass()) position = position.after(Move::pass());
        position = position.after(random.pick(position.legal_squares()));
        if (position.is_over()) position = Position{rules};
    }
    return position;
}

Position scattered_position(Random& random, Rules rules, int empties) {
    const double black_share = random.fraction();
    ByColour<Bitboard> discs{kNoSquares, kNoSquares};
    for (int placed = 0; placed < kSquareCount - empties; ++placed) {
        const Square square = random.pick(~(discs.black | discs.white));
        (random.fraction() < black_share ? discs.black : discs.white) |= Bitboard::of(square);
    }
    return {rules, discs, random.between(0, 1) == 0 ? Colour::Black : Colour::White};
}

}  // namespace outflank::test
