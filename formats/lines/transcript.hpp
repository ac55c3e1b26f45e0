// Move lists: "f5d6c3", "1. F5 d6 2. C3", with or without passes, alone or among other words.
#pragma once

#include <optional>
#include <string>

#include "formats/context.hpp"
#include "formats/lines/line.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

/// A square, or a pass in any spelling.
[[nodiscard]] std::optional<Move> move_named(std::string_view word);

/// Reads the move list in a line that has been taken from the source, and in any lines that carry
/// it on. Nothing if the line has none. Throws `Refusal`.
[[nodiscard]] std::optional<Record> read_transcript(const TextLine& line, TextSource& source,
                                                    ReadingContext& context);

/// Plays the moves that stand at `offset`, if any, and keeps the words after them as the comment.
void read_moves_after_board(const TextLine& line, std::size_t offset, TextSource& source,
                            Record& record);

/// In lower case, with no separators, no passes and no line break.
[[nodiscard]] std::string transcript_of(const Game& game);

}  // namespace outflank::formats
