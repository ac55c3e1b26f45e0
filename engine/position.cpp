#include "engine/position.hpp"

#include "engine/kernels/moves.hpp"

namespace outflank {

Position::Position(Rules rules)
    : Position{rules, rule_set(rules).start, rule_set(rules).first_player} {}

Position::Position(Rules rules, ByColour<Bitboard> discs, Colour side)
    : board_{discs[side], discs[opposite(side)]}, side_{side}, rules_{rules} {
    assert((discs.black & discs.white).none());
}

std::optional<Colour> Position::disc_at(Square square) const {
    if (board_.mover.contains(square)) return side_;
    if (board_.opponent.contains(square)) return opposite(side_);
    return std::nullopt;
}

std::string Position::cells() const {
    std::string text;
    for (const Square square : kAllSquares) {
        const std::optional<Colour> disc = disc_at(square);
        text += disc ? symbol_of(*disc) : '-';
    }
    return text;
}

bool Position::in_opening() const {
    return (rule_set(rules_).opening_squares & board_.empty_squares()).any();
}

Bitboard Position::legal_squares() const {
    const Bitboard unfilled = rule_set(rules_).opening_squares & board_.empty_squares();
    return unfilled.any() ? unfilled : scalar::legal_moves(board_);
}

std::vector<Move> Position::legal_moves() const {
    const Bitboard squares = legal_squares();
    std::vector<Move> moves;
    moves.reserve(squares.count());
    for (const Square square : squares) moves.emplace_back(square);
    if (moves.empty() && must_pass()) moves.push_back(Move::pass());
    return moves;
}

bool Position::must_pass() const {
    return legal_squares().none() && after(Move::pass()).legal_squares().any();
}

bool Position::is_over() const {
    return legal_squares().none() && after(Move::pass()).legal_squares().none();
}

Bitboard Position::flips(Square square) const {
    return rule_set(rules_).flip_rule == FlipRule::Chain
               ? scalar::flips<FlipRule::Chain>(board_, square)
               : scalar::flips<FlipRule::Lines>(board_, square);
}

Position Position::after(Move move) const {
    Position next = *this;
    next.side_ = opposite(side_);
    next.board_ =
        move.is_pass() ? board_.after_pass() : board_.after(move.square(), flips(move.square()));
    return next;
}

}  // namespace outflank
