#include "search/time_budget.hpp"

#include <algorithm>
#include <cmath>

namespace outflank {
namespace {

/// Kept in hand on a clock for pipes and a busy machine: so much, and so much more for each move.
constexpr Seconds kClockReserve{0.05};
constexpr Seconds kReservePerMove{0.003};
/// Kept in hand from a fixed time, for stopping the threads and answering.
constexpr Seconds kMoveTimeReserve{0.005};

/// A solve of 22 empties takes about half a second, and each further one doubles that.
int empties_solvable_in(Seconds time) {
    return 23 + static_cast<int>(std::floor(std::log2(std::max(time.count(), 1e-4))));
}

TimeBudget share_of_clock(const Clock& clock, int empties) {
    const TimeControl& control = clock.control();
    const int own_moves = (empties + 1) / 2;
    const int moves_to_cover =
        clock.period_moves_left() > 0 ? std::min(clock.period_moves_left(), own_moves) : own_moves;
    const auto less_reserve = [&](Seconds time) {
        return std::max(time - kClockReserve - kReservePerMove * moves_to_cover, time / 10);
    };
    const Seconds usable = less_reserve(clock.remaining());

    // Once the game is solved, moves are nearly free: the time goes to those before.
    const int moves_before_solve = std::max(empties - empties_solvable_in(usable / 10), 0) / 2;
    const int shares = std::min(moves_before_solve + 3, moves_to_cover);
    Seconds target = usable / shares + control.increment * 0.8;
    if (clock.period_moves_left() == 0 && control.period_moves > 0) {
        target += control.period * 0.8 / control.period_moves;
    }
    const Seconds most = less_reserve(clock.available());
    if (shares == 1) return {most, most};
    return {std::min(target * 0.6, most),
            std::min(target * 2, std::min(target, most) / 2 + most / 2)};
}

}  // namespace

std::optional<TimeBudget> budget_time(const Request& request) {
    const Limits& limits = request.limits;
    std::optional<TimeBudget> budget;
    if (limits.clock) {
        budget = share_of_clock(*limits.clock, request.position.empties());
        if (request.position.legal_squares().count() < 2) budget->soft = Seconds{0};
    }
    if (limits.move_time) {
        const Seconds time = *limits.move_time - std::min(*limits.move_time / 10, kMoveTimeReserve);
        budget = budget ? TimeBudget{std::min(budget->soft, time), std::min(budget->hard, time)}
                        : TimeBudget{time, time};
    }
    return budget;
}

}  // namespace outflank
