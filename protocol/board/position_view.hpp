// Positions and moves as the page shows them. It knows no rules, so all that they imply is here.
#pragma once

#include "base/json.hpp"
#include "search/result.hpp"

namespace outflank::board {

/// These throw `Error`.
[[nodiscard]] Rules rules_in(const Json& object);
[[nodiscard]] Position position_in(const Json& view);
[[nodiscard]] Move move_in(const Json& name);

/// The page never rests on a side that must pass.
[[nodiscard]] Position after_any_pass(const Position& position);

[[nodiscard]] Json view_of(const Position& position);

/// What a move flips, link by link, and where it leads. Throws `IllegalMove`.
[[nodiscard]] Json step_view(const Position& position, Move move);

[[nodiscard]] Json view_of(const Line& line);

}  // namespace outflank::board
