// GGF, the format of the GGS server and of NBoard.
#pragma once

#include <string>

#include "formats/games/properties.hpp"

namespace outflank::formats {

/// Otherwise it is SGF.
[[nodiscard]] bool is_ggf(const PropertyList& list);

/// Throws `Refusal`.
[[nodiscard]] Record read_ggf(const PropertyList& list, Rules default_rules);

/// Plays a move written "f5", "PA" or "f5/evaluation/seconds", and keeps its note. Throws `Error`.
void play_ggf_move(std::string_view text, std::optional<Colour> colour, Record& record);

/// One line, with no line break.
[[nodiscard]] std::string ggf_of(const Record& record);

}  // namespace outflank::formats
