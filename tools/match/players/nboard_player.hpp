#pragma once

#include "tools/match/players/player.hpp"

namespace outflank::match {

/// The protocol acknowledges nothing, so a `ping` shows when the engine has caught up.
class NBoardPlayer final : public Player {
public:
    using Player::Player;

    [[nodiscard]] bool takes_positions() const override { return true; }

private:
    void greet(Rules rules) override;
    void set_up(const Game& opening) override;
    void tell(const Game::Step& step, bool is_own) override;
    Choice ask(const Position& position, const std::optional<Clock>& clock) override;

    void set_game(const Position& position);
    void catch_up();
    /// Heeds the other lines that come before it.
    std::string await_line(std::string_view start);

    int pings_ = 0;
    /// An engine that echoes `outflank-rules` also reads fractions of a second in a clock.
    std::string confirmed_rules_;
    TimeControl told_;
    /// By how much the engine's count of its time falls short.
    Seconds untold_{0};
    Seconds last_move_time_{0};
};

}  // namespace outflank::match
