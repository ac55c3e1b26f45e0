#pragma once

#include <optional>

#include "search/level.hpp"
#include "search/request.hpp"

namespace outflank {

/// How hard the engine thinks. All that is set applies.
struct Effort {
    Limits limits;
    std::optional<Level> level;
    /// What GUIs call the depth or the level: see `within_midgame_depth`.
    std::optional<Depth> midgame_depth;

    /// Whether anything but the end of the game may end a search.
    [[nodiscard]] bool has_limit() const { return limits.has_bound() || level || midgame_depth; }

    [[nodiscard]] Limits limits_for(const Position& position,
                                    std::optional<Clock> clock = {}) const {
        Limits own = limits;
        own.clock = clock;
        if (midgame_depth) own = within_midgame_depth(own, *midgame_depth, position);
        return level ? within_level(own, *level, position) : own;
    }
};

}  // namespace outflank
