// The games behind a book's counts. Knowing them is what lets a game count once, however often it
// is added and whichever books are merged.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/board_key.hpp"
#include "engine/game.hpp"

namespace outflank::book {

/// The part of a game that is counted.
struct CountedLine {
    Board start;
    /// Without the passes.
    std::vector<Square> squares;

    /// As long as its positions have so many empties, as its start must.
    [[nodiscard]] static CountedLine of(const Game& game, int fewest_empties);

    /// The keys of its positions. Throws `Error` if a move is illegal.
    [[nodiscard]] std::vector<Board> boards(Rules rules) const;
};

struct BookGame {
    Game game;
    /// What tells it from other games with the same moves, such as its players.
    std::string occasion;

    /// The same in every orientation.
    [[nodiscard]] std::uint64_t identity() const { return digest_of(game, digest_of(occasion)); }
};

/// By identity.
using GameList = std::map<std::uint64_t, CountedLine>;

[[nodiscard]] std::string encode(const GameList& games);
/// Throws `Error`.
[[nodiscard]] GameList decode_game_list(std::string_view bytes);

/// How many of the games go through each position.
[[nodiscard]] BoardMap<int> counts_of(const GameList& games, Rules rules);

}  // namespace outflank::book
