#include "tools/match/players/player.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "tools/match/fault.hpp"
#include "tools/match/players/gtp_player.hpp"
#include "tools/match/players/nboard_player.hpp"
#include "tools/match/players/ugi_player.hpp"

namespace outflank::match {

Player::Player(std::string_view command, const Entrant& entrant, const std::string& label,
               const std::stop_token& stop)
    : entrant_{entrant}, link_{command, entrant.folder, label, stop} {}

std::unique_ptr<Player> Player::start(const Entrant& entrant, Rules rules, Seconds patience,
                                      const std::string& label, const std::stop_token& stop) {
    constexpr std::string_view kNBoardPrefix = "nboard:";
    constexpr std::string_view kUgiPrefix = "ugi:";
    const std::string_view command = entrant.command;
    try {
        std::unique_ptr<Player> player;
        if (command.starts_with(kNBoardPrefix)) {
            player = std::make_unique<NBoardPlayer>(command.substr(kNBoardPrefix.size()), entrant,
                                                    label, stop);
        } else if (command.starts_with(kUgiPrefix)) {
            player = std::make_unique<UgiPlayer>(command.substr(kUgiPrefix.size()), entrant, label,
                                                 stop);
        } else {
            player = std::make_unique<GtpPlayer>(command, entrant, label, stop);
        }
        player->link_.allow(patience);
        player->greet(rules);
        return player;
    } catch (const Error& error) {
        throw Error{printable(fmt::format("engine \"{}\": {}", command, error.what()))};
    }
}

void Player::begin_game(const Game& opening, Seconds patience) {
    link_.allow(patience);
    set_up(opening);
    steps_told_ = opening.history().size();
}

Choice Player::choose(const Game& game, const std::optional<Clock>& clock, Seconds patience) {
    link_.allow(patience);
    for (const Game::Step& step : game.history().subspan(steps_told_)) {
        tell(step, step.colour == game.position().side());
    }
    steps_told_ = game.history().size();
    return ask(game.position(), clock);
}

Move Player::move_named(std::string_view text) {
    if (const std::optional<Square> square = Square::parse(text)) return *square;
    const std::string word = lower_case(text);
    if (word == "resign") throw EngineFault{Fault::Resignation, "resigned"};
    if (word == "pass" || word == "pa") return Move::pass();
    throw EngineFault{Fault::IllegalMove,
                      fmt::format("answered {}, which is no move", excerpt(text))};
}

}  // namespace outflank::match
