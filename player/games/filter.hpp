#pragma once

#include <optional>
#include <string>

#include "player/games/position_index.hpp"

namespace outflank::games {

/// A game must meet all that is given.
struct GameFilter {
    /// With either colour.
    std::optional<std::string> player;
    ByColour<std::optional<std::string>> by_colour;
    /// Of the players above; by itself, the same as `player`.
    std::optional<std::string> opponent;
    std::optional<std::string> event;
    /// Both included.
    std::optional<std::pair<int, int>> years;

    /// Empty if nothing is given. Throws `Error` for a name that matches no player, or several.
    [[nodiscard]] PartiesFilter resolved_in(const GameBase& base) const;
};

}  // namespace outflank::games
