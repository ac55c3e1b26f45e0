#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <stop_token>

#include "tools/match/opening_source.hpp"
#include "tools/match/settings.hpp"
#include "tools/match/standings.hpp"

namespace outflank::match {

class GameRunner;

/// Plays the games of the shard that the standings lack, at several tables at once.
class Runner {
public:
    /// Called with each game once it is in the standings, by one thread at a time.
    using OnGame = std::function<void(const PlayedGame&)>;

    Runner(const MatchSettings& settings, OpeningSource& openings, Standings& standings);

    [[nodiscard]] std::int64_t games_left() const;

    /// Whether more games would show nothing: the SPRT has its verdict, or they only repeat. Ask in
    /// `on_game`, or outside a run.
    [[nodiscard]] bool is_settled() const;
    [[nodiscard]] bool is_exhausted() const;

    /// Ends early at a stop or once it is settled, dropping the games in play. Throws `Error` if an
    /// engine cannot start or cannot play this match.
    void run(const std::stop_token& stop, const OnGame& on_game);

private:
    struct Assignment {
        Fixture fixture;
        Game opening;
    };

    [[nodiscard]] std::optional<Fixture> fixture_to_play(std::int64_t number) const;

    void meet_engines(GameRunner& table);
    void play_at(GameRunner& table, const OnGame& on_game);
    [[nodiscard]] std::optional<Assignment> next_assignment();

    const MatchSettings& settings_;
    std::vector<std::string> names_;
    std::stop_source stop_;

    /// Making an opening takes a while, which must not hold up the recording of games.
    std::mutex schedule_mutex_;
    OpeningSource& openings_;
    std::int64_t next_number_ = 1;

    mutable std::mutex standings_mutex_;
    Standings& standings_;
    std::exception_ptr failure_;
};

}  // namespace outflank::match
