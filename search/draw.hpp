// Choosing among moves by lot.
#pragma once

#include <span>

#include "base/random.hpp"
#include "search/result.hpp"

namespace outflank {

/// Draws one of the lines, which are best first. A move is e times less likely for every
/// `tolerance` discs that it loses.
[[nodiscard]] const Line& draw_line(std::span<const Line> lines, double tolerance, Random& random);

}  // namespace outflank
