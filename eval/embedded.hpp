#pragma once

#include <string_view>

#include "engine/rules.hpp"

namespace outflank {

/// The bytes of the default weights file, which the build copies into the binary.
[[nodiscard]] std::string_view embedded_weights(FlipRule flip_rule);
/// The same for the default guide.
[[nodiscard]] std::string_view embedded_guide(FlipRule flip_rule);

}  // namespace outflank
