// The options of the commands that play: the protocols and the terminal game.
#pragma once

#include <cstdint>
#include <optional>

#include "protocol/session/session.hpp"
#include "tools/cli/shared_options.hpp"

namespace outflank::cli {

/// `--level`. The limits for a position come from `within_level`.
void add_level_option(Command& command, std::optional<Level>& level);

struct PlayerOptions {
    std::optional<Rules> rules;
    EngineOptions engine;
    protocol::Effort effort;
    /// Unless it is given, each run plays differently.
    std::uint64_t seed = fresh_seed();
    bool no_book = false;

    /// The rules and the engine's resources.
    void add_engine_to(Command& command);
    /// Those, the limits and the level.
    void add_to(Command& command);
    [[nodiscard]] protocol::SessionOptions load() const;

private:
    static std::uint64_t fresh_seed();
};

}  // namespace outflank::cli
