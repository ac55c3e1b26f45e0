#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/game.hpp"
#include "tools/match/entrant.hpp"
#include "tools/match/players/link.hpp"

namespace outflank::match {

/// A move as an engine named it, which has yet to be refereed.
struct Choice {
    Move move;
    /// In discs, for the mover.
    std::optional<double> evaluation;
    Seconds time;
};

/// A running engine. After an `EngineFault` it is of no more use.
class Player {
public:
    Player(std::string_view command, const Entrant& entrant, const std::string& label,
           const std::stop_token& stop);
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    /// Throws an `Error` that names the engine if it does not start or cannot play by these rules.
    [[nodiscard]] static std::unique_ptr<Player> start(const Entrant& entrant, Rules rules,
                                                       Seconds patience, const std::string& label,
                                                       const std::stop_token& stop);

    /// As it gave it; perhaps empty.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// Whether a game may start from any position.
    [[nodiscard]] virtual bool takes_positions() const = 0;

    /// The history of `opening`, and of the game that grows from it, has every pass written out.
    void begin_game(const Game& opening, Seconds patience);
    /// The side to move has a move. Hearing of the opponent's moves counts towards the time, or an
    /// engine could think then for free.
    [[nodiscard]] Choice choose(const Game& game, const std::optional<Clock>& clock,
                                Seconds patience);

    void quit() { link_.quit(); }

protected:
    virtual void greet(Rules rules) = 0;
    virtual void set_up(const Game& opening) = 0;
    /// Tells it of a step after the opening, its own included.
    virtual void tell(const Game::Step& step, bool is_own) = 0;
    [[nodiscard]] virtual Choice ask(const Position& position,
                                     const std::optional<Clock>& clock) = 0;

    /// Throws an `EngineFault` unless the text names a square or a pass.
    [[nodiscard]] static Move move_named(std::string_view text);

    [[nodiscard]] const Entrant& entrant() const { return entrant_; }
    [[nodiscard]] Link& link() { return link_; }
    void set_name(std::string name) { name_ = std::move(name); }

private:
    Entrant entrant_;
    Link link_;
    std::string name_;
    std::size_t steps_told_ = 0;
};

}  // namespace outflank::match
