// A book is a graph of positions, reduced by symmetry. It stores no links: a move is one if the
// position that it leads to is in the book. So transpositions join up by themselves, and no file
// can smuggle in an illegal move.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tuple>

#include "engine/board_key.hpp"
#include "eval/score.hpp"

namespace outflank::book {

/// The best move that is not a link, as a search found it.
struct Leaf {
    Square square;
    Score score;
};

/// One position, as it lies in a file. Scores are for the mover, who is not forced to pass.
class Entry {
public:
    static constexpr int kMostGames = 0xffff;

    Entry() = default;
    /// Turns the board, and the leaf with it, into the canonical image.
    Entry(Board board, Score score, std::optional<Leaf> leaf, Depth depth);

    [[nodiscard]] Board board() const { return board_; }
    /// Backed up from the leaves.
    [[nodiscard]] Score score() const { return Score{score_}; }
    [[nodiscard]] std::optional<Leaf> leaf() const {
        if (leaf_square_ == kNoLeaf) return std::nullopt;
        return Leaf{Square{leaf_square_}, Score{leaf_score_}};
    }
    /// Of the search for the leaf.
    [[nodiscard]] Depth depth() const { return Depth{depth_}; }
    /// Those that were added and went through this position.
    [[nodiscard]] int games() const { return games_; }

    void set_score(Score score) { score_ = static_cast<std::int16_t>(score.count()); }
    void set_games(int games) { games_ = static_cast<std::uint16_t>(std::min(games, kMostGames)); }
    void add_games(int games) { set_games(std::max(games_ + games, 0)); }

    /// Whether the other functions can be trusted with bytes from a file.
    [[nodiscard]] bool is_well_formed() const;

    bool operator==(const Entry&) const = default;

private:
    static constexpr std::uint8_t kNoLeaf = 0xff;

    Board board_{};
    std::int16_t score_ = 0;
    std::int16_t leaf_score_ = 0;
    std::uint8_t leaf_square_ = kNoLeaf;
    std::uint8_t depth_ = 0;
    std::uint16_t games_ = 0;
};

/// The order of a file.
[[nodiscard]] constexpr bool precedes(Board a, Board b) {
    return std::tuple{a.mover.bits(), a.opponent.bits()} <
           std::tuple{b.mover.bits(), b.opponent.bits()};
}

/// Whatever holds entries.
class Graph {
public:
    virtual ~Graph() = default;

    [[nodiscard]] virtual Rules rules() const = 0;
    /// Takes a canonical board.
    [[nodiscard]] virtual std::optional<Entry> find(Board board) const = 0;

    /// Books know no colours, so the mover is Black.
    [[nodiscard]] Position position_of(Board board) const {
        return {rules(), {board.mover, board.opponent}, Colour::Black};
    }
};

}  // namespace outflank::book
