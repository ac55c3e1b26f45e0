// A board drawn in eight lines of text.
#pragma once

#include <optional>
#include <string>

#include "formats/context.hpp"
#include "formats/lines/line.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

/// Reads the diagram that starts in a line that has been taken from the source. Nothing if none
/// starts there. Throws `Refusal`.
[[nodiscard]] std::optional<Record> read_diagram(const TextLine& line, TextSource& source,
                                                 ReadingContext& context);

/// Nine lines of ASCII: `X`, `O` and `-`, `.` for a legal move, and at the right the disc counts
/// and whose turn it is.
[[nodiscard]] std::string diagram_of(const Position& position);

}  // namespace outflank::formats
