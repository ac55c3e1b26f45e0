#include "engine/game.hpp"

#include <string>

#include <fmt/core.h>

namespace outflank {
namespace {

std::string_view name_of_mover(const Position& position) {
    return rule_set(position.rules()).colour_names[position.side()];
}

std::string why_illegal(const Position& position, Square square) {
    if (position.is_over()) return "the game is over";
    if (position.disc_at(square)) return fmt::format("{} is already taken", square.name());
    if (position.in_opening()) return "the four centre squares must be filled first";
    return fmt::format("{} flips nothing for {}", square.name(), name_of_mover(position));
}

}  // namespace

std::optional<Colour> Outcome::winner() const {
    if (black_margin == Discs{0}) return std::nullopt;
    return black_margin > Discs{0} ? Colour::Black : Colour::White;
}

const Position& Game::start() const {
    return history_.empty() ? position_ : history_.front().before;
}

std::vector<Move> Game::moves() const {
    std::vector<Move> moves;
    moves.reserve(history_.size());
    Colour turn = start().side();
    for (const Step& step : history_) {
        if (step.move.is_pass()) continue;
        if (step.colour != turn) moves.push_back(Move::pass());
        moves.push_back(step.move);
        turn = opposite(step.colour);
    }
    if (turn != position_.side() && !position_.is_over()) moves.push_back(Move::pass());
    return moves;
}

Position Game::turn_of(Colour colour) const {
    if (colour == position_.side()) return position_;
    const Position passed = position_.after(Move::pass());
    if (position_.legal_squares().any() && passed.legal_squares().any()) {
        throw IllegalMove{fmt::format("it is {}'s turn", name_of_mover(position_))};
    }
    return passed;
}

void Game::play(Colour colour, Move move) {
    const Position turn = turn_of(colour);
    const Bitboard legal = turn.legal_squares();
    if (move.is_pass() && legal.any()) {
        throw IllegalMove{fmt::format("{} has a move and may not pass", name_of_mover(turn))};
    }
    if (!move.is_pass() && !legal.contains(move.square())) {
        throw IllegalMove{why_illegal(turn, move.square())};
    }
    const Position next = turn.after(move);
    history_.push_back({.before = position_,
                        .colour = colour,
                        .move = move,
                        .flipped = turn.board().opponent & next.board().opponent});
    position_ = next;
}

void Game::play(Move move) {
    // A move that flips is legal, which spares a reader of games listing the others.
    if (!move.is_pass() && !position_.in_opening() && !position_.disc_at(move.square())) {
        const Position next = position_.after(move);
        const Bitboard flipped = position_.board().opponent & next.board().opponent;
        if (flipped.any()) {
            history_.push_back({.before = position_,
                                .colour = position_.side(),
                                .move = move,
                                .flipped = flipped});
            position_ = next;
            return;
        }
    }
    const bool implies_pass = !move.is_pass() && position_.must_pass();
    play(implies_pass ? opposite(position_.side()) : position_.side(), move);
}

bool Game::undo() {
    if (history_.empty()) return false;
    position_ = history_.back().before;
    history_.pop_back();
    return true;
}

std::optional<Outcome> Game::outcome() const {
    if (!position_.is_over()) return std::nullopt;
    const Board for_black{position_.discs(Colour::Black), position_.discs(Colour::White)};
    return Outcome{.discs = {for_black.mover.count(), for_black.opponent.count()},
                   .black_margin = for_black.final_margin()};
}

}  // namespace outflank
