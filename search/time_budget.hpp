#pragma once

#include <cstddef>
#include <optional>

#include "search/request.hpp"

namespace outflank {

struct TimeBudget {
    /// No new pass starts after about this: see `Doubt`.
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

/// The time that is charged to a player beyond what it meant to spend: on pipes, on a network, or
/// in waiting for a core.
class Lag {
public:
    /// By how much a move was charged more than it was seen to take.
    void note_move(Seconds unseen);
    /// By how much a search ended after its hard limit, if it did.
    void note_search(Seconds overrun);

    [[nodiscard]] Seconds usual() const { return unseen_ + overrun_; }
    [[nodiscard]] Seconds worst_of_late() const { return worst_; }

private:
    void note(Seconds& average, Seconds delay);

    Seconds unseen_{0};
    Seconds overrun_{0};
    Seconds worst_{0};
};

/// Nothing if the request has no limit of time.
[[nodiscard]] std::optional<TimeBudget> budget_time(const Request& request, SearchSpeed speed,
                                                    Lag lag = {});

/// A generous guess at the table entries that one thread can make within the limits of time.
[[nodiscard]] std::size_t table_entries_in_time(const Limits& limits);

/// Whether the request's nodes and time are likely to suffice for a proof.
[[nodiscard]] bool can_afford_proof(const Request& request, SearchSpeed speed, Lag lag = {});

/// Whether the request's limits ask for an exact score, and are likely to allow it.
[[nodiscard]] bool is_proof_in_reach(const Request& request, SearchSpeed speed, Lag lag = {});

/// How open the choice of a move still is, for that is where more time is worth most.
class Doubt {
public:
    /// `rivals_share` is the part of the search's work that has gone to the other moves. One that
    /// is nearly as good as the best takes much work to refute.
    void note_pass(Move best, double rivals_share);
    /// The time after which no new pass starts.
    [[nodiscard]] Seconds patience(TimeBudget budget) const;

private:
    std::optional<Move> best_;
    double recent_changes_ = 0;
    double rivals_share_ = 0;
};

}  // namespace outflank
