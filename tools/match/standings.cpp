#include "tools/match/standings.hpp"

#include <algorithm>
#include <numeric>

#include "base/random.hpp"

namespace outflank::match {
namespace {

ByColour<int> half_points_in(const PlayedGame& played) {
    const std::optional<Colour> winner = played.winner();
    if (!winner) return {1, 1};
    ByColour<int> half_points{0, 0};
    half_points[*winner] = 2;
    return half_points;
}

std::uint64_t identity_of(const PlayedGame& played) {
    const auto [first, second] =
        std::minmax(played.fixture.engines.black, played.fixture.engines.white);
    std::uint64_t identity =
        Random{static_cast<std::uint64_t>(first) * kMaxEngines + second}.bits();
    for (const Game::Step& step : played.game.history()) {
        identity = Random{identity, step.before.board().hash()}.bits();
    }
    return Random{identity, played.game.position().board().hash()}.bits();
}

void add_times(Tally& tally, const PlayedGame& played, Colour colour) {
    for (std::size_t step = 0; step < played.notes.size(); ++step) {
        const std::optional<Seconds> time = played.notes[step].time;
        if (!time || played.game.history()[step].colour != colour) continue;
        ++tally.moves;
        tally.time += *time;
        tally.longest_move = std::max(tally.longest_move, *time);
    }
}

}  // namespace

std::int64_t Tally::forfeits() const {
    return std::accumulate(faults.begin(), faults.end(), std::int64_t{0}) -
           faults[static_cast<int>(Fault::Resignation)];
}

double Tally::mean_margin() const {
    return played_out == 0 ? 0 : static_cast<double>(margin_sum) / static_cast<double>(played_out);
}

bool Standings::has(std::int64_t number) const {
    return number < std::ssize(has_number_) && has_number_[number];
}

void Standings::add(const PlayedGame& game) {
    const Fixture& fixture = game.fixture;
    if (fixture.number >= std::ssize(has_number_)) has_number_.resize(fixture.number + 1);
    has_number_[fixture.number] = true;
    ++games_;

    const ByColour<int> half_points = half_points_in(game);
    const std::optional<Outcome> outcome = game.game.outcome();
    for (const Colour colour : {Colour::Black, Colour::White}) {
        Tally& tally = tallies_[fixture.engines[colour]];
        tally.name = game.names[colour];
        tally.wins += half_points[colour] == 2 ? 1 : 0;
        tally.draws += half_points[colour] == 1 ? 1 : 0;
        tally.losses += half_points[colour] == 0 ? 1 : 0;
        add_times(tally, game, colour);
        if (!outcome) continue;
        ++tally.played_out;
        tally.margin_sum +=
            (colour == Colour::Black ? outcome->black_margin : -outcome->black_margin).count();
    }
    if (game.forfeit) {
        ++tallies_[fixture.engines[game.forfeit->loser]]
              .faults[static_cast<int>(game.forfeit->fault)];
    } else if (!distinct_games_.insert(identity_of(game)).second) {
        ++repeats_;
    }
    add_to_pair(fixture, half_points);
}

void Standings::add_to_pair(const Fixture& fixture, ByColour<int> half_points) {
    const auto [other_game, is_first] = open_pairs_.emplace(fixture.pair, half_points);
    if (is_first) return;
    for (const Colour colour : {Colour::Black, Colour::White}) {
        const int sum = half_points[colour] + other_game->second[opposite(colour)];
        ++tallies_[fixture.engines[colour]].pairs.pairs[sum];
    }
    open_pairs_.erase(other_game);
}

std::int64_t Standings::forfeits() const {
    std::int64_t sum = 0;
    for (const Tally& tally : tallies_) sum += tally.forfeits();
    return sum;
}

}  // namespace outflank::match
