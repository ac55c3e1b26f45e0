// SGF with GM[2], as Edax and Cassio write it or with Go's letter pairs for squares.
#pragma once

#include <string>

#include "formats/games/properties.hpp"

namespace outflank::formats {

/// Throws `Refusal`.
[[nodiscard]] Record read_sgf(PropertyList list, Rules default_rules);

/// One line, with no line break.
[[nodiscard]] std::string sgf_of(const Record& record);

}  // namespace outflank::formats
