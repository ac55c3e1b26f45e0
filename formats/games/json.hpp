// JSON: our own records, the output of `solve` and `analyze`, and Othello Quest's games.
#pragma once

#include <string>

#include "base/json.hpp"
#include "formats/record.hpp"
#include "formats/source/text_source.hpp"

namespace outflank {

void to_json(Json& json, Move move);
void to_json(Json& json, Colour colour);

}  // namespace outflank

namespace outflank::formats {

/// Where an object starts in a line, or `kNowhere`.
[[nodiscard]] std::size_t find_json_object(std::string_view line);

/// Reads to the end of the object, even if it then throws `Refusal`.
[[nodiscard]] Record read_json(TextSource& source, Rules default_rules);

/// The members that say which game this is, from `"rules"` to `"result"`.
[[nodiscard]] Json json_heading_of(const Record& record);
[[nodiscard]] std::string json_line_of(const Record& record);

}  // namespace outflank::formats
