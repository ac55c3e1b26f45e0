#pragma once

#include <optional>

#include "search/request.hpp"

namespace outflank {

struct TimeBudget {
    /// No new pass starts after about this: see `Instability`.
    Seconds soft;
    /// The search is stopped here.
    Seconds hard;
};

/// How fast this machine searches the midgame, from which the cost of a solve is foreseen.
struct SearchSpeed {
    /// A guess, until a search has run for long enough to tell.
    double nodes_per_second = 4e6;

    void measure(std::uint64_t nodes, Seconds elapsed);
    /// What proving a typical score takes.
    [[nodiscard]] Seconds time_to_solve(int empties) const;
};

/// Nothing if the request has no limit of time.
[[nodiscard]] std::optional<TimeBudget> budget_time(const Request& request, SearchSpeed speed);

/// How much the last passes have disagreed. More time is worth most where the choice is still open.
class Instability {
public:
    void note_pass(Move best, Score score);
    /// The time after which no new pass starts.
    [[nodiscard]] Seconds patience(TimeBudget budget) const;

private:
    std::optional<Move> best_;
    Score score_{0};
    double level_ = 0;
};

}  // namespace outflank
