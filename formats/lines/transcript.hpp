// Move lists: "f5d6c3", "1. F5 d6 2. C3", with or without passes, on one line or several.
#pragma once

#include <optional>
#include <string>

#include "formats/lines/field.hpp"
#include "formats/lines/move_run.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

/// A square, or a pass in any spelling.
[[nodiscard]] std::optional<Move> move_named(std::string_view word);

/// Throws `RecordFault` for any other word.
[[nodiscard]] Move parse_move(std::string_view word);

/// Plays the moves that a line starts with, and returns the words after them. Throws `RecordFault`.
std::string_view play_moves(const TextLine& line, Game& game);

/// Takes the lines that carry on the moves of `first`, which are played from `start`.
[[nodiscard]] Fields take_more_moves(const TextLine& first, Position start, TextSource& source);

/// In lower case, with no separators, no passes and no line break.
[[nodiscard]] std::string transcript_of(const Game& game);

}  // namespace outflank::formats
