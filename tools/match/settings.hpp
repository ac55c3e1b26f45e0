#pragma once

#include <optional>
#include <vector>

#include "base/shard.hpp"
#include "engine/rules.hpp"
#include "tools/match/entrant.hpp"
#include "tools/match/schedule.hpp"
#include "tools/match/statistics/sprt.hpp"

namespace outflank::match {

struct MatchSettings {
    std::vector<Entrant> entrants;
    Rules rules = Rules::Othello;
    Schedule schedule;
    /// Of the pairs, so that both games of an opening are played on one machine.
    Shard shard;
    Patience patience;
    int concurrency = 1;
    /// Of the first engine against the second.
    std::optional<Sprt> sprt;
};

}  // namespace outflank::match
