#pragma once

#include <optional>

#include "engine/clock.hpp"
#include "formats/record.hpp"

namespace outflank::match {

/// "0:10/0:00.25". GGF has no time a move, which is written as that much main time and as much
/// increment. Nor has it fractions: other programs take the point for one that follows days.
[[nodiscard]] std::string ggf_clock(const TimeControl& control);

/// Sets `TI`, or `TB` and `TW` if the clocks differ. Clocks with fractions go into a tag of our
/// own.
void set_ggf_clocks(formats::Record& record, const ByColour<std::optional<TimeControl>>& clocks);

}  // namespace outflank::match
