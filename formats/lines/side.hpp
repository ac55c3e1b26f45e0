// The ways in which people say whose move it is.
#pragma once

#include <optional>
#include <string_view>

#include "engine/colour.hpp"

namespace outflank::formats {

/// From one word: a disc's sign or a colour's name.
[[nodiscard]] std::optional<Colour> side_named(std::string_view word);

/// From a phrase anywhere in a text, such as "White to move" or "Turn: X".
[[nodiscard]] std::optional<Colour> side_stated_in(std::string_view text);

/// Whether a text names one colour and not the other, other than to count its discs.
[[nodiscard]] bool singles_out_a_colour(std::string_view text);

}  // namespace outflank::formats
