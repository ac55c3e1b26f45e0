// The requests that search.
#pragma once

#include "player/session.hpp"
#include "protocol/board/call.hpp"

namespace outflank::board {

/// Throws `Error` if the request is of no known kind.
[[nodiscard]] Json ask_analyst(Session& session, const Call& call);

/// The first that the page has not seen, from so many games in a random order. Throws `Error` if
/// they hold none.
[[nodiscard]] Json puzzle_among(Session& session, const Call& call, std::size_t count,
                                const std::function<Game(std::size_t)>& game_at);

}  // namespace outflank::board
