#pragma once

#include "base/stopwatch.hpp"

namespace outflank {

/// Main time, with an increment after each move, or followed by periods of so many moves each.
/// A fixed time a move is a period of one move with no main time.
struct TimeControl {
    Seconds main{0};
    Seconds increment{0};
    Seconds period{0};
    int period_moves = 0;

    bool operator==(const TimeControl&) const = default;
};

/// One player's game clock.
class Clock {
public:
    explicit Clock(TimeControl control);

    [[nodiscard]] const TimeControl& control() const { return control_; }
    /// What is left of the main time, or of the current period.
    [[nodiscard]] Seconds remaining() const { return remaining_; }
    /// The moves still to be made in the current period; 0 during main time.
    [[nodiscard]] int period_moves_left() const { return period_moves_left_; }
    /// The longest that the next move may take.
    [[nodiscard]] Seconds available() const;

    /// Charges a move. False if it took longer than was available; the clock then goes on from 0.
    bool spend(Seconds used);
    /// Takes over another timekeeper's reading.
    void set(Seconds remaining, int period_moves_left);

private:
    void start_period();

    TimeControl control_;
    Seconds remaining_;
    int period_moves_left_ = 0;
};

}  // namespace outflank
