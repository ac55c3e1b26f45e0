// The games that Othello Quest and Egaroucid save as JSON.
#pragma once

#include "base/json.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

[[nodiscard]] bool is_quest_game(const Json& json);

[[nodiscard]] Record read_quest_game(const Json& json, Rules rules);

[[nodiscard]] bool is_egaroucid_step(const Json& json);

/// An object for each count of discs, with bit 0 for h8 and player 0 for Black.
[[nodiscard]] Record read_egaroucid_game(const Json& json, Rules rules);

}  // namespace outflank::formats
