// JSON: our own records, the output of `solve` and `analyze`, and Othello Quest's games.
#pragma once

#include <string>

#include "protocol/formats/record.hpp"
#include "protocol/formats/source/text_source.hpp"

namespace outflank::formats {

/// Where an object starts in a line, or `kNowhere`.
[[nodiscard]] std::size_t find_json_object(std::string_view line);

/// Reads to the end of the object, even if it then throws `Refusal`.
[[nodiscard]] Record read_json(TextSource& source, Rules default_rules);

/// The members that say which game this is, from `"rules"` to `"result"`, with no braces.
[[nodiscard]] std::string json_heading_of(const Record& record);

/// One object on one line, with no line break.
[[nodiscard]] std::string json_of(const Record& record);

}  // namespace outflank::formats
