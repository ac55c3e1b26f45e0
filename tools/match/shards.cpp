#include "tools/match/shards.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "tools/match/game_line.hpp"
#include "tools/match/json.hpp"
#include "tools/match/summary.hpp"

namespace outflank::match {
namespace {

void report_missing(const Schedule& schedule, const Standings& standings,
                    const results::MergeRequest& request) {
    const auto is_missing = [&](std::int64_t number) {
        return !standings.has(number) && schedule.fixture(number);
    };
    std::int64_t missing = 0;
    for (std::int64_t number = 1; number <= schedule.last_number(); ++number)
        missing += is_missing(number) ? 1 : 0;
    if (missing == 0) return;
    request.refuse(results::describe_missing(missing, schedule.total_games(), "games", is_missing));
}

}  // namespace

results::Merged merge_shards(const results::MergeRequest& request,
                             const std::optional<Sprt>& sprt) {
    std::optional<Stamp> stamp;
    Standings standings{Schedule{}.engines};
    std::map<std::int64_t, std::string> lines;
    const auto add = [&](std::string_view line) {
        const GameLine entry = GameLine::parse(line);
        if (!stamp) {
            stamp = entry.stamp;
            standings = Standings{entry.stamp.schedule.engines};
        }
        const std::int64_t number = entry.played.fixture.number;
        if (!entry.stamp.is_same_match(*stamp)) throw Error{"a game of another match"};
        if (standings.has(number)) throw Error{fmt::format("game {} is doubled", number)};
        stamp->schedule.games = std::max(stamp->schedule.games, entry.stamp.schedule.games);
        standings.add(entry.played);
        if (request.wants_joined_file) lines.emplace(number, line);
    };
    results::read_journals(request.files, is_cut_off_game, add, request.refuse);
    if (!stamp) throw Error{"found no whole game to merge"};
    if (sprt && stamp->schedule.engines != 2) throw Error{"--sprt is for two engines"};
    report_missing(stamp->schedule, standings, request);

    results::Merged merged{.report = request.json ? summary_json(standings, sprt)
                                                  : summary_text(standings, sprt)};
    for (const auto& [number, line] : lines) merged.joined_file += line + '\n';
    return merged;
}

}  // namespace outflank::match
