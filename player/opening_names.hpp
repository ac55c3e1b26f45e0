#pragma once

#include <span>
#include <string_view>

#include "engine/game.hpp"

namespace outflank {

struct NamedOpening {
    std::string_view moves;
    std::string_view name;
};

[[nodiscard]] std::span<const NamedOpening> named_openings();

/// In any orientation and by any order of moves. Empty if it has none.
[[nodiscard]] std::string_view opening_name_of(const Position& position);

/// Of the last position of the game that has one.
[[nodiscard]] std::string_view opening_name_of(const Game& game);

}  // namespace outflank
