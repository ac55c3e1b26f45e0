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

[[nodiscard]] std::string pgn_result_text(const std::optional<GameResult>& result);

}  // namespace outflank::formats
