// What the tags of a PGN game mean. Readers throw `Error`.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/record.hpp"

namespace outflank::formats {

/// A record with the tags' start position and facts, and no moves or result yet.
[[nodiscard]] Record record_of_pgn_tags(std::span<const Tag> tags, Rules default_rules);
[[nodiscard]] std::vector<Tag> pgn_tags_of(const Record& record);

/// Takes "1-0" and the like, or disc counts with or without the empty squares, for a game whose
/// moves have been played. Nothing for "*".
[[nodiscard]] std::optional<GameResult> parse_pgn_result(std::string_view text, const Game& game);
[[nodiscard]] std::string pgn_result_text(const std::optional<GameResult>& result);

}  // namespace outflank::formats
