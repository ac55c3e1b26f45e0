#include "search/time_budget.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "search/tuning.hpp"

namespace outflank {
namespace {

/// Kept in hand on a clock for pipes and a busy machine: so much, and so much more for each move.
constexpr Seconds kClockReserve{0.05};
constexpr Seconds kReservePerMove{0.003};
/// Kept in hand from a fixed time, for stopping the threads and answering.
constexpr Seconds kMoveTimeReserve{0.005};

constexpr Seconds kShortestMeasurement{0.004};
/// Proving 20 empties takes as long as so many midgame nodes, and each further one multiplies that.
constexpr double kNodesToSolve20 = 300'000;
constexpr double kGrowthPerEmpty = 2.3;

/// What is left of a pass's instability after the next.
constexpr double kInstabilityMemory = 0.6;
constexpr double kLargestDrop = 2;

double share(int percent) {
    return percent / 100.0;
}

/// The mover's moves until a solve takes no longer than `time`.
int moves_before_solve(int empties, Seconds time, SearchSpeed speed) {
    int moves = 0;
    while (2 * moves < empties && speed.time_to_solve(empties - 2 * moves) > time) ++moves;
    return moves;
}

TimeBudget share_of_clock(const Clock& clock, int empties, SearchSpeed speed) {
    const TimeControl& control = clock.control();
    const int own_moves = (empties + 1) / 2;
    const int moves_to_cover =
        clock.period_moves_left() > 0 ? std::min(clock.period_moves_left(), own_moves) : own_moves;
    const auto less_reserve = [&](Seconds time) {
        return std::max(time - kClockReserve - kReservePerMove * moves_to_cover, time / 10);
    };
    const Seconds usable = less_reserve(clock.remaining());

    // Once the game is solved, moves are nearly free: the time goes to those before.
    const int moves_to_think =
        moves_before_solve(empties, usable * share(tuning::kSolveClockPercent), speed);
    const int shares = std::min(moves_to_think + tuning::kSharesForSolving, moves_to_cover);
    Seconds target = usable / shares + control.increment * 0.8;
    if (clock.period_moves_left() == 0 && control.period_moves > 0) {
        target += control.period * 0.8 / control.period_moves;
    }
    const Seconds most = less_reserve(clock.available());
    if (shares == 1) return {most, most};
    const Seconds hard =
        std::min(target * share(tuning::kHardLimitPercent), std::min(target, most) / 2 + most / 2);
    // A proof that is within reach is worth waiting for, however steady the passes before it.
    return {moves_to_think == 0 ? hard : std::min(target, hard), hard};
}

}  // namespace

void SearchSpeed::measure(std::uint64_t nodes, Seconds elapsed) {
    if (elapsed < kShortestMeasurement || nodes == 0) return;
    nodes_per_second =
        std::midpoint(nodes_per_second, static_cast<double>(nodes) / elapsed.count());
}

Seconds SearchSpeed::time_to_solve(int empties) const {
    return Seconds{kNodesToSolve20 * std::pow(kGrowthPerEmpty, empties - 20) / nodes_per_second};
}

void Instability::note_pass(Move best, Score score) {
    level_ *= kInstabilityMemory;
    if (best_) {
        const double drop = std::clamp(in_discs(score_ - score), 0.0, kLargestDrop);
        level_ += (best != *best_ ? 1 : 0) + drop * share(tuning::kInstabilityPerDiscLost);
    }
    best_ = best;
    score_ = score;
}

Seconds Instability::patience(TimeBudget budget) const {
    if (budget.soft >= budget.hard) return budget.hard;
    return budget.soft *
           (share(tuning::kSteadyPatience) + level_ * share(tuning::kPatiencePerInstability));
}

std::optional<TimeBudget> budget_time(const Request& request, SearchSpeed speed) {
    const Limits& limits = request.limits;
    std::optional<TimeBudget> budget;
    if (limits.clock) {
        budget = share_of_clock(*limits.clock, request.position.empties(), speed);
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
