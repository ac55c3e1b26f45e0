#pragma once

#include <optional>

#include "engine/clock.hpp"
#include "formats/record.hpp"

namespace outflank::match {

/// Sets `TI`, or `TB` and `TW` if the clocks differ. GGF has no time a move, which is written as
/// that much main time and as much increment.
void set_ggf_clocks(formats::Record& record, const ByColour<std::optional<TimeControl>>& clocks);

}  // namespace outflank::match
