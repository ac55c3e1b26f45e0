#pragma once

#include <vector>

#include "base/random.hpp"
#include "player/games/game_base.hpp"

namespace outflank::games {

/// All the games of these rules, each once, in a random order.
[[nodiscard]] std::vector<GameNumber> shuffled_games(const GameBase& base, Rules rules,
                                                     Random& random);

}  // namespace outflank::games
