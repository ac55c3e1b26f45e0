#pragma once

#include "tools/match/players/player.hpp"

namespace outflank::match {

/// The engine keeps no game: it is sent the whole of it before each move.
class UgiPlayer final : public Player {
public:
    using Player::Player;

    [[nodiscard]] bool takes_positions() const override { return true; }

private:
    void greet(Rules rules) override;
    void set_up(const Game& opening) override;
    void tell(const Game::Step& step, bool is_own) override;
    Choice ask(const Position& position, const std::optional<Clock>& clock) override;

    [[nodiscard]] std::string go_line(const std::optional<Clock>& clock);
    /// Throws an `EngineFault` if it says that it has refused a line.
    [[nodiscard]] std::string receive();
    void await_readiness();

    Game game_;
};

}  // namespace outflank::match
