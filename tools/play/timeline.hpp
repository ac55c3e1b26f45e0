#pragma once

#include <exception>
#include <optional>
#include <vector>

#include "formats/record.hpp"
#include "player/session.hpp"

namespace outflank::play {

/// The mover's clock has run out.
class OutOfTime : public std::exception {};

/// A game's moves with the clocks at each, to go back and forth in. The mover's clock runs.
class Timeline {
public:
    /// The moves that `game` already has took no time. Its passes become steps of their own.
    Timeline(Game& game, std::optional<TimeControl> control);

    /// Lets the mover's time begin anew.
    void start_turn() { turn_ = {}; }
    /// As they were when the turn began.
    [[nodiscard]] const Clocks& clocks() const { return clocks_; }
    /// At this moment. Nothing in a game without clocks.
    [[nodiscard]] std::optional<Seconds> time_left(Colour colour) const;

    /// Charges the mover, and drops what could be redone. Throws `IllegalMove` or `OutOfTime`, and
    /// then changes nothing.
    void play(Move move);
    /// Takes back so many steps, which must be there, and the time that they took.
    void undo(std::size_t steps);
    /// Reverses the last `undo`, and gives the number of its steps: 0 if there was none.
    std::size_t redo();

    /// The game, with the times of its moves if it has clocks.
    [[nodiscard]] formats::Record record() const;

private:
    struct Timing {
        Clocks before;
        std::optional<Seconds> used;
    };
    struct Undone {
        Game game;
        std::vector<Timing> timings;
        Clocks clocks;
    };

    Game& game_;
    Clocks clocks_;
    /// By step of the game.
    std::vector<Timing> timings_;
    std::vector<Undone> undone_;
    Stopwatch turn_;
};

}  // namespace outflank::play
