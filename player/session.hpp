#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>

#include "engine/game.hpp"
#include "player/review/reviewer.hpp"
#include "player/settings.hpp"

namespace outflank {

/// A player without a clock has all the time in the world.
using Clocks = ByColour<std::optional<Clock>>;

/// A game that is to go into a book's file.
struct BookLesson {
    std::filesystem::path book;
    Game game;
    Depth depth;
};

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

    [[nodiscard]] const Clocks& clocks() const { return clocks_; }
    /// For this game and the following ones.
    void set_time_control(std::optional<TimeControl> control);
    /// For this game.
    void set_clocks(const Clocks& clocks);
    /// Takes over a client's reading of one clock, which may be off by its `resolution`. Whatever
    /// more the client has charged for the last move is lag, which later moves allow for.
    void correct_clock(Colour colour, const Clock& reading, Seconds resolution = {});
    /// Does now what would slow the first move on this clock down, or on any. Setting a time
    /// control or the clocks does so too.
    void prepare_for_clock(std::optional<Clock> clock = {});

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Other rules start a new game. With no limit and no clock, a move takes about a second.
    void configure(Settings settings);
    /// One row of the table of settings.
    void set(std::string_view name, std::string_view value);
    void forget() { searcher_.forget(); }
    [[nodiscard]] Searcher& searcher() { return searcher_; }
    /// What a book move with a score of exactly 0 is worth to Black, in moves and hints.
    void value_book_draws(Score for_black) { book_draw_ = for_black; }

    /// The move to play in an unfinished position, within the effort and the mover's clock. It is
    /// the result's only line, and is not played.
    Result choose_move(const Position& position, const std::stop_token& stop) {
        return choose_move(position, settings_.effort, stop, {});
    }
    /// The same, with another effort than that of the settings.
    Result choose_move(const Position& position, const Effort& effort, const std::stop_token& stop,
                       const Observer& observer);
    /// Chooses a move, plays it and charges the mover's clock.
    Result play_move(Position turn, const std::stop_token& stop);
    /// Of the last move that `play_move` chose in this game, for its mover.
    [[nodiscard]] std::optional<Score> last_score() const { return last_score_; }
    /// Thinks on the opponent's time until it is stopped, if the settings say so.
    void ponder(const std::stop_token& stop);

    /// Those of the settings, in this position.
    [[nodiscard]] Limits limits_for(const Position& position,
                                    std::optional<Clock> clock = {}) const;
    /// Scores the best moves, within the effort but off the clock.
    Result evaluate(const Position& position, int move_count, const std::stop_token& stop,
                    const Observer& observer = {});
    /// The book's values, and a search for as many more moves as the request wants. Where a proof
    /// is in reach, the book is left aside.
    Result advise(Request request, const std::stop_token& stop, const Observer& observer = {});
    /// With the book of the settings. Nothing if it is stopped. Throws `Error` if no move was made.
    [[nodiscard]] std::optional<GameReview> review(formats::Record record, ReviewTerms terms,
                                                   const std::stop_token& stop,
                                                   const OnProgress& on_progress = {},
                                                   const OnMove& on_move = {});
    /// The game so far, at the depth of the settings.
    [[nodiscard]] BookLesson lesson_for(std::filesystem::path book) const;
    /// False if it was stopped. What was finished is kept, and another call does the rest.
    [[nodiscard]] bool learn(const BookLesson& lesson, const std::stop_token& stop);
    /// A search with limits of its own, and no book.
    Result search(const Request& request, const std::stop_token& stop,
                  const Observer& observer = {});

private:
    void prepare_if_timed();
    [[nodiscard]] std::vector<Line> book_lines(const Request& request) const;
    [[nodiscard]] std::optional<Result> book_move(const Request& request);
    [[nodiscard]] Result searched_move(Request request, std::optional<Level> level,
                                       const std::stop_token& stop, const Observer& observer);

    Game game_;
    std::optional<TimeControl> time_control_;
    Clocks clocks_;
    /// What each clock should show after the move that was last chosen on it, until it is read.
    ByColour<std::optional<Seconds>> expected_readings_;
    Score book_draw_{0};
    std::optional<Score> last_score_;
    /// Where the last move that was chosen leads.
    std::optional<Position> awaiting_reply_;
    Settings settings_;
    Random random_;
    Searcher searcher_;
};

}  // namespace outflank
