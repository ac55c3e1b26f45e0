#pragma once

#include <span>

#include "engine/game.hpp"

namespace outflank::test {

/// The final margin for the side to move after a line with its passes written out. Throws unless
/// the line is legal and ends the game.
inline Discs margin_after(const Position& start, std::span<const Move> line) {
    Game game{start};
    for (const Move move : line) game.play(game.position().side(), move);
    const Discs black_margin = game.outcome().value().black_margin;
    return start.side() == Colour::Black ? black_margin : -black_margin;
}

}  // namespace outflank::test
