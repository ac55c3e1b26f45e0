#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "engine/game.hpp"
#include "player/settings.hpp"

namespace outflank {

/// A player without a clock has all the time in the world.
using Clocks = ByColour<std::optional<Clock>>;

/// What stands behind every protocol, binding and the terminal game: the game, its clocks, the
/// settings and the search. It has no thread of its own. A call that throws `Error` changes
/// nothing.
class Session {
public:
    explicit Session(const Settings& settings);

    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] const Position& position() const { return game_.position(); }
    [[nodiscard]] Rules rules() const { return position().rules(); }
    /// Winds the clocks back too.
    void start_game(Game game);
    void new_game(Rules rules) { start_game(Game{Position{rules}}); }

    [[nodiscard]] Clocks& clocks() { return clocks_; }
    /// For this game and the following ones.
    void set_time_control(std::optional<TimeControl> control);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Other rules start a new game. With no limit and no clock, a move takes about a second.
    void configure(Settings settings);
    /// One row of the table of settings.
    void set(std::string_view name, std::string_view value);
    void forget() { searcher_.forget(); }

    /// The move to play in an unfinished position, within the effort and the mover's clock. It is
    /// the result's only line, and is not played.
    Result choose_move(const Position& position, const std::stop_token& stop);
    /// Chooses a move, plays it and charges the mover's clock.
    Result play_move(Position turn, const std::stop_token& stop);
    /// Of the last move that `play_move` chose in this game, for its mover.
    [[nodiscard]] std::optional<Score> last_score() const { return last_score_; }
    /// Thinks on the opponent's time until it is stopped, if the settings say so.
    void ponder(const std::stop_token& stop);

    /// Scores the best moves, within the effort but off the clock.
    Result evaluate(const Position& position, int move_count, const std::stop_token& stop,
                    const Observer& observer = {});
    /// The book's values, and a search for as many more moves as the request wants.
    Result advise(Request request, const std::stop_token& stop, const Observer& observer = {});
    /// Adds the game to the user's own book, and saves that. Throws `Error` if there is none, or
    /// after a stop.
    void learn(const std::stop_token& stop);
    /// A search with limits of its own, and no book.
    Result search(const Request& request, const std::stop_token& stop,
                  const Observer& observer = {});

private:
    [[nodiscard]] Limits limits_for(const Position& position, std::optional<Clock> clock) const;
    [[nodiscard]] std::vector<Line> book_lines(const Position& position) const;
    [[nodiscard]] std::optional<Result> book_move(const Position& position);
    [[nodiscard]] Result searched_move(const Position& position, const std::stop_token& stop);

    Game game_;
    std::optional<TimeControl> time_control_;
    Clocks clocks_;
    std::optional<Score> last_score_;
    /// Where the last move that was chosen leads.
    std::optional<Position> awaiting_reply_;
    Settings settings_;
    Random random_;
    Searcher searcher_;
};

}  // namespace outflank
