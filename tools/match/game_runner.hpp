#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "tools/match/played_game.hpp"
#include "tools/match/players/player.hpp"
#include "tools/match/settings.hpp"

namespace outflank::match {

/// Where one game at a time is refereed. It has a process of its own for each engine, which lasts
/// from game to game unless it misbehaves.
class GameRunner {
public:
    /// `number` marks its lines in the log. After a stop, its calls throw `Stopped`.
    GameRunner(const MatchSettings& settings, int number, std::stop_token stop);
    GameRunner(const GameRunner&) = delete;
    GameRunner& operator=(const GameRunner&) = delete;
    ~GameRunner();

    /// Starts the engine if it is not running. Throws `Error` if it cannot be.
    Player& player(int engine);

    /// Leaves the names to the caller.
    [[nodiscard]] PlayedGame play(const Fixture& fixture, const Game& opening);

private:
    [[nodiscard]] PlayedGame play_once(const Fixture& fixture, const Game& opening);
    void play_move(PlayedGame& played, Player& mover, std::optional<Clock>& clock);

    const MatchSettings& settings_;
    int number_;
    std::stop_token stop_;
    std::vector<std::unique_ptr<Player>> players_;
    /// Whether we ourselves were kept from running, while we waited for the last move.
    bool has_stalled_ = false;
};

}  // namespace outflank::match
