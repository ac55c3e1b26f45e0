// A match as JSON Lines.
#pragma once

#include <optional>
#include <string>

#include "tools/match/standings.hpp"
#include "tools/match/statistics/sprt.hpp"

namespace outflank::match {

[[nodiscard]] std::string game_json(const PlayedGame& played);

/// The top level is seen from the first engine.
[[nodiscard]] std::string summary_json(const Standings& standings, const std::optional<Sprt>& sprt);

}  // namespace outflank::match
