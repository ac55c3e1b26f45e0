#include "tools/match/shards.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "tools/match/journal.hpp"
#include "tools/match/json.hpp"
#include "tools/match/summary.hpp"

namespace outflank::match {
namespace {

/// Empty if none is.
std::string describe_missing(const Schedule& schedule, const Standings& standings) {
    constexpr std::int64_t kMostNamed = 8;
    std::int64_t missing = 0;
    std::string numbers;
    for (std::int64_t number = 1; number <= schedule.last_number(); ++number) {
        if (standings.has(number) || !schedule.fixture(number)) continue;
        if (++missing <= kMostNamed)
            numbers += fmt::format("{}{}", missing > 1 ? ", " : "", number);
    }
    if (missing == 0) return "";
    return fmt::format("missing {} of the {} games: {}{}", missing, schedule.total_games(), numbers,
                       missing > kMostNamed ? ", ..." : "");
}

}  // namespace

merge::Merged merge_shards(const merge::Request& request) {
    std::optional<Stamp> stamp;
    Standings standings{Schedule{}.engines};
    std::map<std::int64_t, std::string> lines;
    const auto add = [&](const Entry& entry, std::string_view line) {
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
    for (const std::filesystem::path& file : request.files) {
        try {
            JournalReader{add, request.refuse}.read(file);
        } catch (const Error& error) {
            request.refuse(error.what());
        }
    }
    if (!stamp) throw Error{"found no whole game to merge"};
    if (request.sprt && stamp->schedule.engines != 2) throw Error{"--sprt is for two engines"};
    const std::string missing = describe_missing(stamp->schedule, standings);
    if (!missing.empty()) request.refuse(missing);

    merge::Merged merged{.report = request.json ? summary_json(standings, request.sprt)
                                                : summary_text(standings, request.sprt)};
    for (const auto& [number, line] : lines) merged.joined_file += line + '\n';
    return merged;
}

}  // namespace outflank::match
