#pragma once

#include <cstdint>
#include <optional>

#include "engine/colour.hpp"

namespace outflank::match {

inline constexpr int kMaxEngines = 64;
inline constexpr std::int64_t kMaxGames = 10'000'000;

/// An SPRT that is given no number of games plays so many at most.
inline constexpr std::int64_t kMostSprtGames = 1'000'000;

/// One game of a schedule. Engines are numbered from 0, as on the command line.
struct Fixture {
    std::int64_t number;   ///< From 1.
    std::int64_t pair;     ///< From 1; the two games with these engines and this opening share it.
    std::int64_t opening;  ///< From 0.
    ByColour<int> engines;
};

/// Who plays whom. Every pairing plays an opening with both colours before any goes on to the next,
/// so a match that is cut short is still fair, and a game's number does not depend on `games`.
struct Schedule {
    int engines = 2;
    /// Only the first engine meets the others.
    bool gauntlet = false;
    /// For each pairing.
    std::int64_t games = 100;

    [[nodiscard]] bool is_within_limits() const;
    [[nodiscard]] int pairings() const;
    [[nodiscard]] std::int64_t total_games() const { return games * pairings(); }
    [[nodiscard]] std::int64_t last_number() const;
    /// Nothing outside the schedule, as for the second game of a last pair when `games` is odd.
    [[nodiscard]] std::optional<Fixture> fixture(std::int64_t number) const;
};

}  // namespace outflank::match
