// A match in words. Single figures are seen from the first engine.
#pragma once

#include <optional>
#include <string>

#include "tools/match/standings.hpp"
#include "tools/match/statistics/sprt.hpp"

namespace outflank::match {

/// The head-to-head figures if there are two engines, and a table of all of them.
[[nodiscard]] std::string summary_text(const Standings& standings, const std::optional<Sprt>& sprt);

/// "+12 =1 -7, Elo +89 +/- 140", for the status line.
[[nodiscard]] std::string running_score(const Standings& standings,
                                        const std::optional<Sprt>& sprt);

/// "game 7: NAME forfeits (crash): ended with signal 11", for a game that has a forfeit.
[[nodiscard]] std::string forfeit_notice(const PlayedGame& played, const Forfeit& forfeit);

}  // namespace outflank::match
