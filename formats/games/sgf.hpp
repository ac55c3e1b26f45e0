// SGF with GM[2], as Edax and Cassio write it or with Go's letter pairs for squares.
#pragma once

#include <string>

#include "formats/games/properties.hpp"

namespace outflank::formats {

/// Throws `RecordFault`.
[[nodiscard]] Record read_sgf(Fields properties, Rules default_rules);

/// With no line break but those in its comments.
[[nodiscard]] std::string sgf_of(const Record& record);

}  // namespace outflank::formats
