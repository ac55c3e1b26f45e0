// PGN, as PlayOK, FlyOrDie, Edax and the WTHOR converters write it.
#pragma once

#include <string>

#include "formats/lines/field.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

/// Whether a line starts with a tag: `[Name "`.
[[nodiscard]] bool starts_pgn_tag(std::string_view line);

/// `Role::Aside` for a tag that is only kept.
[[nodiscard]] Role role_of_pgn_tag(const Tag& tag);

/// Reads to the end of the game, even if it then throws `RecordFault`.
[[nodiscard]] Record read_pgn(TextSource& source, Rules default_rules);

/// Ends in a blank line.
[[nodiscard]] std::string pgn_of(const Record& record);

}  // namespace outflank::formats
