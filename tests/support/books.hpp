// Books for tests.
#pragma once

#include <string>

#include "player/book/leaf_search.hpp"

namespace outflank::test {

/// Adds the games, to their ends, with searches of this depth, and backs the scores up.
void study_games(book::Editor& book, std::span<const Game> games, Depth depth = Depth{1});

[[nodiscard]] std::string bytes_of(const book::Editor& book);

/// So many finished games, which are quick to make and to back up.
void pad_book(book::Editor& book, int count);

/// Such as "d3+2 c4-1*": in board order and in whole discs, with a star on the leaf.
[[nodiscard]] std::string rounded_moves(const book::Graph& book, const Position& position);

}  // namespace outflank::test
