#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "tools/match/played_game.hpp"
#include "tools/match/statistics/pentanomial.hpp"

namespace outflank::match {

/// One engine's results against all its opponents. A repeated game is no new evidence, and counts
/// only towards the faults and the times.
struct Tally {
    std::string name;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    Pentanomial pairs;
    /// Its own, by `Fault`.
    std::array<std::int64_t, kFaultNames.size()> faults{};
    /// Games that were not played out have no margin.
    std::int64_t played_out = 0;
    std::int64_t margin_sum = 0;
    /// Repeats included.
    std::int64_t games_played = 0;
    std::int64_t moves = 0;
    Seconds time{0};
    Seconds longest_move{0};

    [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
    [[nodiscard]] double points() const { return static_cast<double>(2 * wins + draws) / 2; }
    [[nodiscard]] std::int64_t forfeits() const;
    [[nodiscard]] double mean_margin() const;
};

/// The sums over a match's games, which may arrive in any order and are not kept.
class Standings {
public:
    explicit Standings(int engines) : tallies_(engines) {}

    [[nodiscard]] bool has(std::int64_t number) const;
    /// It must not be there yet.
    void add(const PlayedGame& game);

    [[nodiscard]] const std::vector<Tally>& tallies() const { return tallies_; }
    [[nodiscard]] std::int64_t games() const { return games_; }
    [[nodiscard]] std::int64_t forfeits() const;
    /// Games that the same two engines had already played, move for move and with the same colours.
    [[nodiscard]] std::int64_t repeats() const { return repeats_; }
    /// Attempts at games that were dropped, since the runner itself had stood still.
    [[nodiscard]] std::int64_t replays() const { return replays_; }

    /// Whether the games have only repeated for so long that no new one is to be expected. Within a
    /// `round` of games, every opening is played by every pairing.
    [[nodiscard]] bool is_exhausted(std::int64_t round) const;

private:
    /// Nothing for a repeat, whose pair is left out too.
    using HalfPoints = std::optional<ByColour<int>>;

    void add_result(const PlayedGame& game, ByColour<int> half_points);
    void add_to_pair(const Fixture& fixture, HalfPoints half_points);

    std::vector<Tally> tallies_;
    std::int64_t games_ = 0;
    std::int64_t repeats_ = 0;
    std::int64_t repeats_in_a_row_ = 0;
    std::int64_t replays_ = 0;
    std::vector<bool> has_number_;
    std::unordered_set<std::uint64_t> distinct_games_;
    /// The half points of the pairs that have had only one of their games.
    std::unordered_map<std::int64_t, HalfPoints> open_pairs_;
};

}  // namespace outflank::match
