#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "engine/game.hpp"
#include "protocol/session/background.hpp"
#include "search/book/book_use.hpp"
#include "search/level.hpp"
#include "search/searcher.hpp"

namespace outflank::protocol {

/// How hard the engine thinks. All that is set applies; with nothing set and no clock, it takes
/// about a second.
struct Effort {
    Limits limits;
    std::optional<Level> level;
    /// What GUIs call the depth or the level: see `within_midgame_depth`.
    std::optional<Depth> midgame_depth;
    /// Whether it thinks on the opponent's time too.
    bool ponders = false;
};

struct SessionOptions {
    Rules rules = Rules::Othello;
    SearcherOptions searcher;
    Effort effort;
    BookUse book;
    std::uint64_t seed = 0;
};

/// A player without a clock has all the time in the world.
using Clocks = ByColour<std::optional<Clock>>;

/// What stands behind every protocol and the terminal game: the game, its clocks, the options and
/// the search. While the background has jobs, only they may touch the rest. A call that throws
/// `Error` changes nothing.
class Session {
public:
    explicit Session(const SessionOptions& options);

    [[nodiscard]] Background& background() { return background_; }

    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] const Position& position() const { return game_.position(); }
    [[nodiscard]] Rules rules() const { return position().rules(); }
    /// Winds the clocks back too.
    void start_game(Game game);
    void new_game(Rules rules) { start_game(Game{Position{rules}}); }

    [[nodiscard]] Clocks& clocks() { return clocks_; }
    /// For this game and the following ones.
    void set_time_control(std::optional<TimeControl> control);

    [[nodiscard]] Effort& effort() { return effort_; }
    [[nodiscard]] const BookUse& book_use() const { return book_use_; }
    void set_book_use(BookUse use) { book_use_ = std::move(use); }
    void set_seed(std::uint64_t seed) { random_ = Random{seed}; }
    [[nodiscard]] const SearcherOptions& searcher_options() const { return searcher_.options(); }
    void set_searcher_options(SearcherOptions options);
    void forget() { searcher_.forget(); }

    /// The move to play in an unfinished position, within the effort and the mover's clock. It is
    /// the result's only line, and is not played.
    Result choose_move(const Position& position, const std::stop_token& stop);
    /// Chooses a move, plays it and charges the mover's clock.
    Result play_move(Position turn, const std::stop_token& stop);
    /// Of the last move that `play_move` chose in this game, for its mover.
    [[nodiscard]] std::optional<Score> last_score() const { return last_score_; }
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
    void ponder(const std::stop_token& stop);

    Game game_;
    std::optional<TimeControl> time_control_;
    Clocks clocks_;
    std::optional<Score> last_score_;
    /// Where the last move that was chosen leads.
    std::optional<Position> awaiting_reply_;
    Effort effort_;
    BookUse book_use_;
    Random random_;
    Searcher searcher_;
    /// Last, so that its thread ends before anything that it uses.
    Background background_;
};

}  // namespace outflank::protocol
