#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/error.hpp"
#include "engine/position.hpp"

namespace outflank {

/// The message is the reason alone, such as "d4 is already taken".
class IllegalMove : public Error {
public:
    using Error::Error;
};

struct Outcome {
    /// The discs on the board.
    ByColour<int> discs;
    /// With the empty squares given to the winner.
    Discs black_margin;

    [[nodiscard]] std::optional<Colour> winner() const;
};

/// The referee: it keeps the history, and says what is legal, who moves and how the game ended.
/// A call that throws `IllegalMove` changes nothing.
class Game {
public:
    /// One accepted call of `play`. A pass that was only implied has no step of its own.
    struct Step {
        Position before;
        Colour colour;
        Move move;
        Bitboard flipped;
    };

    explicit Game(Position start = Position{}) : position_{start} {}

    [[nodiscard]] const Position& start() const;
    /// The turn stays with a blocked side until it passes or the other side plays.
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] std::span<const Step> history() const { return history_; }

    /// The moves with the colours strictly alternating: each forced pass is there, written or
    /// implied, and no other.
    [[nodiscard]] std::vector<Move> moves() const;

    /// The position that `colour` would move in. Throws if it is the other side's turn, unless
    /// one of the two is blocked.
    [[nodiscard]] Position turn_of(Colour colour) const;

    /// A pass is accepted from any colour that has no move, even after the end.
    void play(Colour colour, Move move);
    /// For move lists without colours: a square goes to whichever side can move.
    void play(Move move);

    /// Takes back one step. False if there is none.
    bool undo();

    /// Nothing until the game is over.
    [[nodiscard]] std::optional<Outcome> outcome() const;

private:
    Position position_;
    std::vector<Step> history_;
};

}  // namespace outflank
