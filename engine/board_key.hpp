// Positions as keys, so that all images of one are the same.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "base/random.hpp"
#include "engine/game.hpp"
#include "engine/symmetry.hpp"

namespace outflank {

struct BoardHash {
    std::size_t operator()(Board board) const { return board.hash() >> 24; }
};

using BoardSet = std::unordered_set<Board, BoardHash>;
template <typename T>
using BoardMap = std::unordered_map<Board, T, BoardHash>;

/// Tells games apart by their moves, in whichever orientation and however their passes are written.
[[nodiscard]] inline std::uint64_t digest_of(const Game& game, std::uint64_t digest) {
    const auto add = [&digest](const Position& position) {
        const Board board =
            canonical({position.discs(Colour::Black), position.discs(Colour::White)});
        digest = Random{Random{digest, board.mover.bits()}.bits(), board.opponent.bits()}.bits();
    };
    for (const Game::Step& step : game.history()) {
        if (!step.move.is_pass()) add(step.before);
    }
    add(game.position());
    return digest;
}

/// The canonical board, after any pass that is forced.
struct BoardKey {
    Board board;
    bool has_passed;

    explicit BoardKey(const Position& position)
        : board{position.board()}, has_passed{position.must_pass()} {
        board = canonical(has_passed ? board.after_pass() : board);
    }

    /// From the point of view of the key's mover to that of the side whose move led here.
    template <typename Value>
    [[nodiscard]] Value for_last_mover(Value value) const {
        return has_passed ? value : -value;
    }
};

}  // namespace outflank
