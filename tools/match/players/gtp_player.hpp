#pragma once

#include <functional>
#include <set>

#include "tools/match/players/player.hpp"

namespace outflank::match {

/// Keeps to what all known engines accept: lower case, no ids, no komi, and passes left implied.
/// Optional commands are sent only if they are listed.
class GtpPlayer final : public Player {
public:
    using Player::Player;

    [[nodiscard]] bool takes_positions() const override;

private:
    void greet(Rules rules) override;
    void set_up(const Game& opening) override;
    void tell(const Game::Step& step, bool is_own) override;
    Choice ask(const Position& position, const std::optional<Clock>& clock) override;

    void tell_time_control(const TimeControl& control);
    void tell_time_left(Colour colour, const Clock& clock);

    struct Reply {
        bool accepted;
        std::string text;
    };
    Reply request(const std::string& command);
    /// A refusal is a fault.
    std::string demand(const std::string& command);
    [[nodiscard]] bool lists(std::string_view command) const { return listed_.contains(command); }

    std::set<std::string, std::less<>> listed_;
};

}  // namespace outflank::match
