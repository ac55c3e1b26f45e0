#pragma once

#include <stop_token>

#include "base/random.hpp"
#include "player/session.hpp"

namespace outflank {

/// Random moves up to 12 discs, after which the game is nearly even and the mover has a move. The
/// searches have limits of their own. After a stop the line is as long, but may not be even.
[[nodiscard]] Game balanced_opening(Session& session, Rules rules, Random& random,
                                    const std::stop_token& stop);

}  // namespace outflank
