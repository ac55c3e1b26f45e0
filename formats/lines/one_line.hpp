// What one line holds: a board with its side and answers or moves, or a move list; and words.
#pragma once

#include "formats/lines/field.hpp"

namespace outflank::formats {

/// What a text looks like, for a message: "a board", "moves" and so on. Empty for mere words.
[[nodiscard]] std::string_view play_in(std::string_view text);

struct PlayStart {
    std::size_t offset = kNowhere;
    bool is_board = false;
};

/// Where a board starts or, failing that, a move list. Outside a list of records it takes more
/// squares to tell one from chance.
[[nodiscard]] PlayStart find_play(std::string_view line, bool is_in_list = false);

/// Where no name says which of the fields is the board or the moves, their looks do.
void find_unnamed_play(Fields& fields);

/// Every part of the line is in one of the fields. Throws `RecordFault`.
[[nodiscard]] Fields fields_of_line(const TextLine& line, PlayStart play);

}  // namespace outflank::formats
