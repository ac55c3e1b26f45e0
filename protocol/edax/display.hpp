// Edax's board and table. Programs cut them up by column, so every width matters.
#pragma once

#include <string>

#include "engine/game.hpp"
#include "search/result.hpp"

namespace outflank::protocol::edax {

inline constexpr std::string_view kTableHeader =
    " depth|score|       time   |  nodes (N)  |   N/s    | principal variation\n";
inline constexpr std::string_view kTableRule =
    "------+-----+--------------+-------------+----------+----------------------\n";
inline constexpr std::string_view kGameOver = "*** Game Over ***\n";

/// Ten lines: the position, the counts and times, and the order of the moves.
[[nodiscard]] std::string board_text(const Game& game, const ByColour<Seconds>& time_spent);

/// A row for each of the result's lines; a finished game has one with no moves.
[[nodiscard]] std::string table_rows(const Result& result, Colour side);

/// " 0:01.250" or " 1:02:03.000"
[[nodiscard]] std::string time_text(Seconds time);

}  // namespace outflank::protocol::edax
