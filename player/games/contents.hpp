#pragma once

#include <map>

#include "player/games/game_base.hpp"

namespace outflank::games {

struct BaseContents {
    std::string file;
    std::int64_t games = 0;
    std::int64_t players = 0;
    std::int64_t events = 0;
    std::int64_t reviewed_games = 0;
    std::map<std::string, std::int64_t> games_by_rules;
    /// The first and the last, if any game has one.
    std::optional<std::pair<std::int64_t, std::int64_t>> years;
};

[[nodiscard]] BaseContents contents_of(const GameBase& base);

}  // namespace outflank::games
