#include "tools/match/shards.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tools/match/game_line.hpp"
#include "tools/match/json.hpp"
#include "tools/match/summary.hpp"
#include "tools/results/collation.hpp"

namespace outflank::match {
namespace {

/// A shard that was settled early lacks nothing.
void report_missing(const Schedule& schedule, const Standings& standings,
                    std::span<const Shard> settled, const results::MergeRequest& request) {
    const auto is_missing = [&](std::int64_t number) {
        const std::optional<Fixture> fixture = schedule.fixture(number);
        return fixture && !standings.has(number) && std::ranges::none_of(settled, [&](Shard shard) {
                   return shard.includes(fixture->pair);
               });
    };
    std::int64_t missing = 0;
    for (std::int64_t number = 1; number <= schedule.last_number(); ++number)
        missing += is_missing(number) ? 1 : 0;
    if (missing == 0) return;
    request.refuse(results::describe_missing(missing, schedule.total_games(), "games", is_missing));
}

}  // namespace

std::string merge_shards(const results::MergeRequest& request, const std::optional<Sprt>& sprt) {
    std::optional<Stamp> stamp;
    Standings standings{Schedule{}.engines};
    results::Collation lines;
    std::vector<Shard> settled;
    const auto add = [&](std::string_view text, results::LineAddress address) {
        const GameLine line = GameLine::parse(text);
        if (!stamp) {
            stamp = line.stamp;
            standings = Standings{line.stamp.schedule.engines};
        }
        const std::int64_t number = line.played.fixture.number;
        line.stamp.require_same_match(*stamp);
        if (!lines.add(number, address)) throw Error{fmt::format("game {} is doubled", number)};
        stamp->schedule.games = std::max(stamp->schedule.games, line.stamp.schedule.games);
        standings.add(line.played);
        if (line.settles) settled.push_back(*line.settles);
    };
    results::read_journals(request.files, is_cut_off_game, add, request.refuse);
    if (!stamp) throw Error{"found no whole game to merge"};
    if (sprt && stamp->schedule.engines != 2) throw Error{"--sprt is for two engines"};

    // An SPRT runs in one file, and has no number of games to reach.
    const bool has_verdict =
        sprt && sprt->verdict(standings.tallies().front().pairs) != Sprt::Verdict::Undecided;
    if (request.files.size() > 1 || (!has_verdict && stamp->schedule.games != kMostSprtGames)) {
        report_missing(stamp->schedule, standings, settled, request);
    }
    if (request.write_joined) {
        lines.replay(request.files, [&](std::string_view text) {
            request.write_joined(std::string{text} + '\n');
        });
    }
    return request.json ? summary_json(standings, sprt) : summary_text(standings, sprt);
}

}  // namespace outflank::match
