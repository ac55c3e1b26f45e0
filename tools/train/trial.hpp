#pragma once

#include "base/jobs.hpp"
#include "search/searcher.hpp"
#include "tools/match/statistics/sprt.hpp"

namespace outflank::train {

struct TrialResult {
    /// The challenger's.
    match::Pentanomial results;
    match::Sprt::Verdict verdict = match::Sprt::Verdict::Undecided;

    [[nodiscard]] std::int64_t games() const { return 2 * results.total(); }
    [[nodiscard]] double elo() const;
};

struct Trial {
    Rules rules;
    SearcherOptions challenger;
    SearcherOptions champion;
    int most_games;
    std::uint64_t seed;
};

/// A match of shallow searches from even openings, until an SPRT says whether the challenger is the
/// stronger. The result does not depend on the number of threads.
[[nodiscard]] TrialResult run_trial(const Trial& trial, const Jobs& jobs);

}  // namespace outflank::train
