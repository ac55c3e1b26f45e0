#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/board.hpp"
#include "engine/colour.hpp"
#include "engine/move.hpp"
#include "engine/rules.hpp"

namespace outflank {

/// A board, whose turn it is, and the rules that it is played by.
class Position {
public:
    /// The rule set's own start.
    explicit Position(Rules rules = Rules::Othello);
    Position(Rules rules, ByColour<Bitboard> discs, Colour side);

    [[nodiscard]] Rules rules() const { return rules_; }
    [[nodiscard]] Board board() const { return board_; }
    [[nodiscard]] Colour side() const { return side_; }
    [[nodiscard]] int empties() const { return board_.empties(); }
    [[nodiscard]] Bitboard discs(Colour colour) const {
        return colour == side_ ? board_.mover : board_.opponent;
    }
    [[nodiscard]] std::optional<Colour> disc_at(Square square) const;

    /// The 64 characters `X`, `O` and `-`, from a1 to h8.
    [[nodiscard]] std::string cells() const;

    /// Whether the centre is still being filled.
    [[nodiscard]] bool in_opening() const;
    [[nodiscard]] Bitboard legal_squares() const;
    /// The legal squares in board order, a lone pass, or nothing once the game is over.
    [[nodiscard]] std::vector<Move> legal_moves() const;
    [[nodiscard]] bool must_pass() const;
    [[nodiscard]] bool is_over() const;

    /// The discs that playing on an empty square would turn over, the chain's included.
    [[nodiscard]] Bitboard flips(Square square) const;
    /// Does not check the move: `Game` does.
    [[nodiscard]] Position after(Move move) const;

    bool operator==(const Position&) const = default;

private:
    Board board_;
    Colour side_;
    Rules rules_;
};

}  // namespace outflank
