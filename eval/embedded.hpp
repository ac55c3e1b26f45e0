#pragma once

#include <string_view>

#include "engine/rules.hpp"

namespace outflank {

/// The bytes of the default weights file, which the build copies into the binary.
[[nodiscard]] std::string_view embedded_weights(FlipRule flip_rule);
/// The same for the default guide and book.
[[nodiscard]] std::string_view embedded_guide(FlipRule flip_rule);
[[nodiscard]] std::string_view embedded_book(Rules rules);

}  // namespace outflank
