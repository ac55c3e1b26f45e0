#pragma once

#include <cstdint>
#include <optional>

#include "tools/match/standings.hpp"
#include "tools/match/statistics/sprt.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::match {

/// The status line of a running match: its score, and how long it has to go. Where stderr is no
/// terminal, it gets a line now and then.
class Progress {
public:
    Progress(const Standings& standings, std::optional<Sprt> sprt, std::int64_t games_to_play);

    void show();
    void clear() { status_.clear(); }

private:
    [[nodiscard]] std::int64_t games_expected() const;

    const Standings& standings_;
    std::optional<Sprt> sprt_;
    std::int64_t games_before_;
    std::int64_t most_games_;
    Stopwatch stopwatch_;
    Seconds next_line_{0};
    report::StatusLine status_;
};

}  // namespace outflank::match
