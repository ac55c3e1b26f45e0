#include "tools/play/timeline.hpp"

#include <algorithm>
#include <utility>

namespace outflank::play {

Timeline::Timeline(Game& game, std::optional<TimeControl> control)
    : game_{game}, clocks_{control ? Clocks{Clock{*control}, Clock{*control}} : Clocks{}} {
    // Were a pass only implied, taking back the move after it would lead to the wrong side's turn.
    const std::vector<Move> moves = game_.moves();
    game_ = Game{game_.start()};
    for (const Move move : moves) game_.play(move);
    timings_.resize(moves.size(), Timing{clocks_});
}

std::optional<Seconds> Timeline::time_left(Colour colour) const {
    const std::optional<Clock>& clock = clocks_[colour];
    if (!clock) return std::nullopt;
    const Seconds running = colour == game_.position().side() ? turn_.elapsed() : Seconds{0};
    return std::max(clock->available() - running, Seconds{0});
}

void Timeline::play(Move move) {
    Clocks charged = clocks_;
    std::optional<Seconds> used;
    // A pass is made for the player, so it neither takes time nor earns an increment.
    if (std::optional<Clock>& clock = charged[game_.position().side()]; clock && !move.is_pass()) {
        used = turn_.elapsed();
        if (!clock->spend(*used)) throw OutOfTime{};
    }
    game_.play(move);
    timings_.push_back({std::exchange(clocks_, charged), used});
    undone_.clear();
    start_turn();
}

void Timeline::undo(std::size_t steps) {
    undone_.push_back({game_, timings_, clocks_});
    for (; steps > 0; --steps) {
        game_.undo();
        clocks_ = timings_.back().before;
        timings_.pop_back();
    }
    start_turn();
}

std::size_t Timeline::redo() {
    if (undone_.empty()) return 0;
    Undone& later = undone_.back();
    const std::size_t steps = later.timings.size() - timings_.size();
    game_ = std::move(later.game);
    timings_ = std::move(later.timings);
    clocks_ = later.clocks;
    undone_.pop_back();
    start_turn();
    return steps;
}

formats::Record Timeline::record() const {
    formats::Record record{.game = game_};
    if (!clocks_.black) return record;
    for (const Timing& timing : timings_) record.notes.push_back({.time = timing.used});
    return record;
}

}  // namespace outflank::play
