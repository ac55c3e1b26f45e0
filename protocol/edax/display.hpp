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
inline constexpr std::string_view kPassName = "ps";

/// On stderr, where scripts look for the version.
void print_banner();

/// "F5" or "PS"
[[nodiscard]] std::string announced(Move move);

/// Ten lines: the position, the counts and times, and the order of the moves.
[[nodiscard]] std::string board_text(const Game& game, const ByColour<Seconds>& time_spent);

/// The smaller board that stands before a problem.
[[nodiscard]] std::string problem_text(const Position& position);

/// A row for each of the result's lines; a finished game has one with no moves.
[[nodiscard]] std::string table_rows(const Result& result, const Request& request);

/// " 0:01.250" or " 1:02:03.000"
[[nodiscard]] std::string time_text(Seconds time);

}  // namespace outflank::protocol::edax
