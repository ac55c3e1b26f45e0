// A game as a line of a match's file: GGF, with tags of our own that say where it belongs.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "tools/match/played_game.hpp"
#include "tools/match/settings.hpp"

namespace outflank::match {

/// Which match a game is of.
struct Stamp {
    /// A digest of the engines, their terms, the rules and the openings.
    std::uint64_t identity = 0;
    Schedule schedule;
    /// Digests of the rules, the engines, the clocks and the openings, to say which of them
    /// differs. They may be 0.
    std::array<std::uint16_t, 4> parts{};

    [[nodiscard]] static Stamp of(const MatchSettings& settings, std::uint64_t openings_identity);

    /// Throws an `Error` that says what differs. The number of games may, since a match can be
    /// extended.
    void require_same_match(const Stamp& other) const;
};

struct GameLine {
    Stamp stamp;
    PlayedGame played;
    /// Set if this game settled its match or shard, which therefore lacks the later ones.
    std::optional<Shard> settles;

    /// Replays the moves. Throws an `Error` that gives the cause alone. The clocks are not read.
    [[nodiscard]] static GameLine parse(std::string_view line);
    /// With its line break.
    [[nodiscard]] std::string line() const;
};

/// Whether the start of a file looks like that of a match's.
[[nodiscard]] bool is_match_file(std::string_view start);
[[nodiscard]] bool is_cut_off_game(std::string_view line);

}  // namespace outflank::match
