// Links, with a board or moves in their query or anywhere else.
#pragma once

#include "formats/lines/field.hpp"

namespace outflank::formats {

/// The query's parameters and the words around them. Nothing unless they hold a record.
[[nodiscard]] Fields fields_of_query(const TextLine& line);

}  // namespace outflank::formats
