#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/clock.hpp"
#include "eval/score.hpp"

namespace outflank::match {

/// An engine, and the terms that it plays on.
struct Entrant {
    /// After `nboard:` or `ugi:`, if that is its protocol.
    std::string command;
    /// In place of the one that it gives itself.
    std::optional<std::string> name;
    std::filesystem::path folder;
    std::optional<TimeControl> clock;
    std::optional<Depth> nboard_depth;
};

/// How long an engine is waited for.
struct Patience {
    /// To start, and to set up a game.
    Seconds start{20};
    /// For a move, if it has no clock.
    Seconds move{60};
    /// Beyond its clock.
    Seconds margin{0};
};

}  // namespace outflank::match
