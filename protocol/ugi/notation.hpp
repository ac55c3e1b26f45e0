// How UGI spells Othello's positions and moves, for the engine and for the match runner.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/game.hpp"
#include "protocol/words.hpp"

namespace outflank::protocol::ugi {

/// "f5", or "0000" for a pass.
[[nodiscard]] std::string token_of(Move move);
/// With blanks between them.
[[nodiscard]] std::string tokens_of(std::span<const Move> moves);
inline constexpr std::string_view kPassToken = "0000";

/// What follows `position`: "startpos moves f5 d6", or "fen 8/8/8/3ox3/3xo3/8/8/8 x".
[[nodiscard]] std::string position_arguments(const Game& game);
/// The reverse. Passes may be left out. Throws `Error`.
[[nodiscard]] Game read_position_arguments(Words arguments, Rules rules);

}  // namespace outflank::protocol::ugi
