// Playing strength as one number.
#pragma once

#include <span>

#include "base/random.hpp"
#include "search/result.hpp"

namespace outflank {

using Level = Quantity<struct LevelUnit>;

inline constexpr Level kLowestLevel{1};
/// Full strength: the engine as it plays with no level.
inline constexpr Level kHighestLevel{20};

/// A second a move, if `limits` would not end a search.
[[nodiscard]] Limits or_default_move_time(Limits limits);

/// Tightens `limits` to look so far ahead in the midgame, and to the end of the game as soon as
/// that costs about as much.
[[nodiscard]] Limits within_midgame_depth(Limits limits, Depth depth, const Position& position);

/// Tightens `limits` to those of the level.
[[nodiscard]] Limits within_level(Limits limits, Level level, const Position& position);

/// Whether the level sometimes plays a lesser move, and so needs a score for every move.
[[nodiscard]] bool varies_play(Level level);

/// Picks one of the lines, which are best first. The more a move loses, the less likely it is, so
/// a low level errs as a person does: often by a little, seldom by a lot.
[[nodiscard]] const Line& pick_line(Level level, std::span<const Line> lines, Random& random);

}  // namespace outflank
