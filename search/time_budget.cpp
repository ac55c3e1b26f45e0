#include "search/time_budget.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "search/tuning.hpp"

namespace outflank {
namespace {

/// Kept in hand on a clock even if no lag has been seen: so much, and so much more for each move.
constexpr Seconds kClockReserve{0.05};
constexpr Seconds kReservePerMove{0.003};
/// Of a clock that is filled up for each move, the first of these takes no more than this share.
constexpr double kMostReserveOfRefilled = 0.2;
/// One that is not keeps more if it can, since a busy machine may freeze once with no warning.
constexpr double kReserveOfGame = 0.15;
constexpr Seconds kLongestFreeze{0.15};
/// A clock that cannot spare its reserve still gives this share of what the lag leaves.
constexpr double kLeastUsable = 0.05;
/// The lag to come may be so many times that which was seen.
constexpr double kLagMargin = 3;
/// What is left of the usual lag after one more move, and of the worst.
constexpr double kUsualLagMemory = 0.9;
constexpr double kWorstLagMemory = 0.99;
/// A longer delay is a pause or a clock that was set anew, and foretells nothing.
constexpr Seconds kLongestLag{1};
/// Kept in hand from a fixed time, for stopping the threads and answering.
constexpr Seconds kMoveTimeReserve{0.005};

constexpr double kTableEntriesPerSecond = 2e6;
constexpr double kFewestTableEntries = 1 << 12;
constexpr double kMostTableEntries = 1U << 31;

constexpr Seconds kShortestMeasurement{0.004};
/// Proving 20 empties takes as long as so many midgame nodes, and each further one multiplies that.
constexpr double kNodesToSolve20 = 300'000;
constexpr double kGrowthPerEmpty = 2.3;
/// Beyond this a proof takes too long to be what a GUI's highest depth is meant to ask for.
constexpr int kMostEmptiesInReach = 30;

/// What a change of the best move still counts for one pass later.
constexpr double kChangeMemory = 0.6;

double share(int percent) {
    return percent / 100.0;
}

double nodes_to_solve(int empties) {
    return kNodesToSolve20 * std::pow(kGrowthPerEmpty, empties - 20);
}

/// The mover's moves until a solve takes no longer than `time`.
int moves_before_solve(int empties, Seconds time, SearchSpeed speed) {
    int moves = 0;
    while (2 * moves < empties && speed.time_to_solve(empties - 2 * moves) > time) ++moves;
    return moves;
}

/// What may be spent of `time`, which has to last for so many moves.
Seconds usable_part(Seconds time, int moves, const TimeControl& control, Lag lag) {
    const auto less_lag = [&](Seconds per_move) {
        const Seconds per_later_move = std::max(per_move - control.increment, Seconds{0});
        return time - lag.worst_of_late() * kLagMargin - per_move - per_later_move * (moves - 1);
    };
    const bool is_refilled = control.increment > Seconds{0} || control.period_moves > 0;
    const Seconds cushion =
        is_refilled ? std::min(kClockReserve, time * kMostReserveOfRefilled)
                    : std::clamp(control.main * kReserveOfGame, kClockReserve, kLongestFreeze);
    const Seconds foreseen = lag.usual() * kLagMargin;
    return std::max({less_lag(std::max(foreseen, kReservePerMove)) - cushion,
                     less_lag(foreseen) * kLeastUsable, time * kLeastUsable / moves});
}

TimeBudget share_of_clock(const Clock& clock, int empties, SearchSpeed speed, Lag lag) {
    const TimeControl& control = clock.control();
    const int own_moves = (empties + 1) / 2;
    const int moves_to_cover =
        clock.period_moves_left() > 0 ? std::min(clock.period_moves_left(), own_moves) : own_moves;
    const Seconds usable = usable_part(clock.remaining(), moves_to_cover, control, lag);

    // Once the game is solved, moves are nearly free: the time goes to those before.
    const int moves_to_think =
        moves_before_solve(empties, usable * share(tuning::kSolveClockPercent), speed);
    const int shares = std::min(moves_to_think + tuning::kSharesForSolving, moves_to_cover);
    Seconds target = usable / shares + control.increment * 0.8;
    if (clock.period_moves_left() == 0 && control.period_moves > 0) {
        target += control.period * 0.8 / control.period_moves;
    }
    const Seconds most = usable_part(clock.available(), moves_to_cover, control, lag);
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
    return Seconds{nodes_to_solve(empties) / nodes_per_second};
}

void Lag::note_move(Seconds unseen) {
    note(unseen_, unseen);
}

void Lag::note_search(Seconds overrun) {
    note(overrun_, overrun);
}

void Lag::note(Seconds& average, Seconds delay) {
    delay = std::clamp(delay, Seconds{0}, kLongestLag);
    average = average * kUsualLagMemory + delay * (1 - kUsualLagMemory);
    worst_ = std::max(worst_ * kWorstLagMemory, delay);
}

void Doubt::note_pass(Move best, double rivals_share) {
    recent_changes_ = recent_changes_ * kChangeMemory + (best_ && best != *best_ ? 1 : 0);
    rivals_share_ = rivals_share;
    best_ = best;
}

Seconds Doubt::patience(TimeBudget budget) const {
    if (budget.soft >= budget.hard) return budget.hard;
    return budget.soft *
           (share(tuning::kLeastPatience) + rivals_share_ * share(tuning::kPatienceForRivals) +
            recent_changes_ * share(tuning::kPatiencePerChange));
}

std::optional<TimeBudget> budget_time(const Request& request, SearchSpeed speed, Lag lag) {
    const Limits& limits = request.limits;
    std::optional<TimeBudget> budget;
    if (limits.clock) {
        budget = share_of_clock(*limits.clock, request.position.empties(), speed, lag);
        if (request.position.legal_squares().count() < 2) budget->soft = Seconds{0};
    }
    if (limits.move_time) {
        const Seconds time = *limits.move_time - std::min(*limits.move_time / 10, kMoveTimeReserve);
        budget = budget ? TimeBudget{std::min(budget->soft, time), std::min(budget->hard, time)}
                        : TimeBudget{time, time};
    }
    return budget;
}

std::size_t table_entries_in_time(const Limits& limits) {
    double entries = kMostTableEntries;
    const auto bound_by = [&entries](Seconds time) {
        entries = std::clamp(time.count() * kTableEntriesPerSecond, kFewestTableEntries, entries);
    };
    if (limits.move_time) bound_by(*limits.move_time);
    if (limits.clock) bound_by(limits.clock->available());
    return static_cast<std::size_t>(entries);
}

bool can_afford_proof(const Request& request, SearchSpeed speed, Lag lag) {
    const std::optional<std::uint64_t> nodes = request.limits.nodes;
    const int empties = request.position.empties();
    if (empties > kMostEmptiesInReach) return false;
    if (nodes && static_cast<double>(*nodes) < nodes_to_solve(empties)) return false;
    const std::optional<TimeBudget> budget = budget_time(request, speed, lag);
    return !budget || speed.time_to_solve(empties) <= budget->soft;
}

bool is_proof_in_reach(const Request& request, SearchSpeed speed, Lag lag) {
    const Limits& limits = request.limits;
    const Depth end{request.position.empties()};
    return limits.depth.value_or(end) >= end &&
           limits.confidence.value_or(Confidence::Certain) == Confidence::Certain &&
           can_afford_proof(request, speed, lag);
}

}  // namespace outflank
