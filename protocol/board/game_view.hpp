// A game as the page holds it: a heading, and a flat list of moves that each name their parent.
// Passes are implied. Of a parent's moves, the first is the main one.
#pragma once

#include "base/json.hpp"
#include "formats/record.hpp"

namespace outflank::board {

/// With a step for each move.
[[nodiscard]] Json view_of(const formats::Record& record);

/// From such a view, which needs no steps. Throws `Error`.
[[nodiscard]] formats::Record record_in(const Json& game);

/// A row in a list of games.
[[nodiscard]] Json summary_of(const formats::Record& record, std::int64_t number);

}  // namespace outflank::board
