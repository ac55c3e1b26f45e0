// Eight lines of text: a board, or a score sheet with each move's number on its square.
#pragma once

#include <string>

#include "engine/position.hpp"
#include "formats/lines/field.hpp"

namespace outflank::formats {

/// Whether a line is a row, the column letters or a line of the grid.
[[nodiscard]] bool may_start_diagram(std::string_view line);

/// Takes the rest of the diagram that such a line starts. If it was only a ruler, the fields are
/// mere words. Throws `RecordFault`.
[[nodiscard]] Fields take_diagram(const TextLine& first, TextSource& source);

/// Nine lines of ASCII: `X`, `O` and `-`, `.` for a legal move, and at the right the disc counts
/// and whose turn it is.
[[nodiscard]] std::string diagram_of(const Position& position);

}  // namespace outflank::formats
