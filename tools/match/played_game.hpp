#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/clock.hpp"
#include "engine/game.hpp"
#include "formats/record.hpp"
#include "tools/match/fault.hpp"
#include "tools/match/schedule.hpp"

namespace outflank::match {

struct Forfeit {
    Colour loser;
    Fault fault;
    std::string reason;
};

struct PlayedGame {
    Fixture fixture;
    ByColour<std::string> names;
    ByColour<std::optional<TimeControl>> clocks;
    /// Finished, unless there is a forfeit. Every pass is a step of its history.
    Game game;
    /// By step. Opening moves and passes have no time.
    std::vector<formats::MoveNote> notes;
    std::optional<Forfeit> forfeit;
    /// The attempts before this one, which ran out of time while the runner itself stood still.
    int replays = 0;

    [[nodiscard]] std::optional<Colour> winner() const {
        return forfeit ? opposite(forfeit->loser) : game.outcome().value_or(Outcome{}).winner();
    }
};

}  // namespace outflank::match
