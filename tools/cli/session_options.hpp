// The options of the commands that play: the protocols and the terminal game.
#pragma once

#include <cstdint>
#include <optional>

#include "protocol/session/session.hpp"
#include "tools/cli/shared_options.hpp"

namespace outflank::cli {

/// `--level`. The limits for a position come from `within_level`.
void add_level_option(Command& command, std::optional<Level>& level);

/// `--book` and `--no-book`.
struct BookOptions {
    std::optional<std::filesystem::path> file;
    bool is_off = false;
    Score variety{0};

    void add_to(Command& command);
    /// Opens the file, if one was named.
    [[nodiscard]] BookUse load() const;
};

struct PlayerOptions {
    std::optional<Rules> rules;
    EngineOptions engine;
    protocol::Effort effort;
    /// Unless it is given, each run plays differently.
    std::uint64_t seed = fresh_seed();
    BookOptions book;

    /// The rules, the book and the engine's resources.
    void add_engine_to(Command& command);
    /// Those, the limits and the level.
    void add_to(Command& command);
    [[nodiscard]] protocol::SessionOptions load() const;

private:
    static std::uint64_t fresh_seed();
};

}  // namespace outflank::cli
