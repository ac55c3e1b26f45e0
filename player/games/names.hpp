// Finding players and events by name.
#pragma once

#include <set>
#include <string>

#include "player/games/database.hpp"

namespace outflank::games {

/// Its words in alphabetical order, without case, accents or punctuation: what the spellings of one
/// name share.
[[nodiscard]] std::string folded_name(std::string_view name);

struct NamedPlayer {
    std::uint32_t id;
    std::string name;
};

/// The player of that name, or else the only one whose name has each of its words as a part. Throws
/// an `Error` that lists the players if there are several.
[[nodiscard]] NamedPlayer player_named(const Database& database, std::string_view name);

/// All whose names have each of the words as a part. Throws `Error` if there is none.
[[nodiscard]] std::set<std::uint32_t> events_named(const Database& database, std::string_view name);

}  // namespace outflank::games
