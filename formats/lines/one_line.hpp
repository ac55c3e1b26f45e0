// What one line holds: a board with its side and answers or moves, or a move list; and words.
#pragma once

#include "formats/lines/field.hpp"

namespace outflank::formats {

/// What a text looks like, for a message: "a board", "moves" and so on. Empty for mere words.
[[nodiscard]] std::string_view play_in(std::string_view text);

/// Where a move list starts, or `kNowhere`. Outside a list of records it takes more squares to tell
/// one from chance.
[[nodiscard]] std::size_t find_moves(std::string_view line, bool is_in_list);

/// Where no name says which of the fields is the board or the moves, their looks do.
void find_unnamed_play(Fields& fields);

/// Every part of the line is in one of the fields. Throws `Refusal`.
[[nodiscard]] Fields fields_of_line(const TextLine& line, bool is_in_list);

}  // namespace outflank::formats
