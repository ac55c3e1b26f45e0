#pragma once

#include "base/quantity.hpp"

namespace outflank {

/// A margin in whole discs. A final margin gives the empty squares to the winner, so it is even.
using Discs = Quantity<struct DiscUnit>;

inline constexpr Discs kWipeOut{64};

/// The gap between neighbouring final margins.
inline constexpr Discs kMarginStep{2};

}  // namespace outflank
