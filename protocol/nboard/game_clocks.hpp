#pragma once

#include "formats/record.hpp"
#include "player/session.hpp"

namespace outflank::protocol::nboard {

/// The clocks that a GGF game starts with, less the seconds of its moves. A clock that is missing,
/// unreadable or zero is no clock.
[[nodiscard]] Clocks clocks_after(const formats::Record& record);

}  // namespace outflank::protocol::nboard
