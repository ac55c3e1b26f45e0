// PGN, as PlayOK, FlyOrDie, Edax and the WTHOR converters write it.
#pragma once

#include <string>

#include "formats/record.hpp"
#include "formats/source/text_source.hpp"

namespace outflank::formats {

/// Whether a line starts with a tag: `[Name "`.
[[nodiscard]] bool starts_pgn_tag(std::string_view line);

/// Reads to the end of the game, even if it then throws `Refusal`.
[[nodiscard]] Record read_pgn(TextSource& source, Rules default_rules);

/// Ends in a blank line.
[[nodiscard]] std::string pgn_of(const Record& record);

}  // namespace outflank::formats
