// JSON: named fields at any depth, our commands' results, and Othello Quest's and Egaroucid's
// games.
#pragma once

#include <deque>
#include <functional>
#include <string>

#include "base/json.hpp"
#include "formats/lines/field.hpp"
#include "formats/record.hpp"

namespace outflank {

void to_json(Json& json, Move move);
void to_json(Json& json, Colour colour);

}  // namespace outflank

namespace outflank::formats {

/// Reads a record of a document. Throws `Error`.
using JsonRecord = std::function<Record()>;

/// Where an object or a list starts in a line, or `kNowhere`.
[[nodiscard]] std::size_t find_json(std::string_view line);

/// Takes the whole value, even if it then throws `RecordFault`. `around` is added to each record.
[[nodiscard]] std::deque<JsonRecord> take_json(TextSource& source, const Fields& around,
                                               Rules default_rules);

/// The members that say which game this is, from `"rules"` to `"result"`.
[[nodiscard]] Json json_heading_of(const Record& record);
[[nodiscard]] std::string json_line_of(const Record& record);

}  // namespace outflank::formats
