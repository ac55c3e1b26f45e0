#include "tools/match/standings.hpp"

#include <algorithm>
#include <numeric>

#include "base/random.hpp"
#include "engine/symmetry.hpp"

namespace outflank::match {
namespace {

ByColour<int> half_points_in(const PlayedGame& played) {
    const std::optional<Colour> winner = played.winner();
    if (!winner) return {1, 1};
    ByColour<int> half_points{0, 0};
    half_points[*winner] = 2;
    return half_points;
}

/// The way to the opening's position does not matter, nor its orientation.
std::uint64_t identity_of(const PlayedGame& played) {
    const ByColour<int> engines = played.fixture.engines;
    std::uint64_t identity =
        Random{static_cast<std::uint64_t>(engines.black) * kMaxEngines + engines.white}.bits();
    const auto add = [&](const Position& position) {
        identity = Random{identity, canonical(position.board()).hash()}.bits();
    };
    for (std::size_t step = 0; step < played.notes.size(); ++step) {
        if (played.notes[step].time) add(played.game.history()[step].before);
    }
    add(played.game.position());
    return played.forfeit ? digest_of(name_of(played.forfeit->fault), identity) : identity;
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
    replays_ += game.replays;

    for (const Colour colour : {Colour::Black, Colour::White}) {
        Tally& tally = tallies_[fixture.engines[colour]];
        tally.name = game.names[colour];
        ++tally.games_played;
        add_times(tally, game, colour);
        if (game.forfeit && game.forfeit->loser == colour)
            ++tally.faults[static_cast<int>(game.forfeit->fault)];
    }
    if (distinct_games_.insert(identity_of(game)).second) {
        repeats_in_a_row_ = 0;
        add_result(game, half_points_in(game));
    } else {
        ++repeats_;
        ++repeats_in_a_row_;
        add_to_pair(fixture, std::nullopt);
    }
}

/// The more that the engines have varied so far, the longer a run of repeats may be chance.
bool Standings::is_exhausted(std::int64_t round) const {
    constexpr std::int64_t kFewestRepeats = 8;
    return repeats_in_a_row_ >= std::max({round, kFewestRepeats, games_ - repeats_});
}

void Standings::add_result(const PlayedGame& game, ByColour<int> half_points) {
    const std::optional<Outcome> outcome = game.game.outcome();
    for (const Colour colour : {Colour::Black, Colour::White}) {
        Tally& tally = tallies_[game.fixture.engines[colour]];
        tally.wins += half_points[colour] == 2 ? 1 : 0;
        tally.draws += half_points[colour] == 1 ? 1 : 0;
        tally.losses += half_points[colour] == 0 ? 1 : 0;
        if (!outcome) continue;
        ++tally.played_out;
        tally.margin_sum +=
            (colour == Colour::Black ? outcome->black_margin : -outcome->black_margin).count();
    }
    add_to_pair(game.fixture, half_points);
}

void Standings::add_to_pair(const Fixture& fixture, HalfPoints half_points) {
    const auto [open_pair, is_first] = open_pairs_.emplace(fixture.pair, half_points);
    if (is_first) return;
    const HalfPoints other = open_pair->second;
    open_pairs_.erase(open_pair);
    if (!half_points || !other) return;
    for (const Colour colour : {Colour::Black, Colour::White}) {
        ++tallies_[fixture.engines[colour]]
              .pairs.pairs[(*half_points)[colour] + (*other)[opposite(colour)]];
    }
}

std::int64_t Standings::forfeits() const {
    std::int64_t sum = 0;
    for (const Tally& tally : tallies_) sum += tally.forfeits();
    return sum;
}

}  // namespace outflank::match
