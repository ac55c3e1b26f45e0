// Iterative deepening: the passes that lead up to the draft that a request asks for.
#pragma once

#include <vector>

#include "search/request.hpp"
#include "search/window.hpp"

namespace outflank {

/// Ever deeper, and then, at the end of the game, ever more cautious. The early passes are cheap,
/// leave good moves in the table and locate the score. Never empty for a depth above 0.
[[nodiscard]] std::vector<Draft> schedule_passes(const Request& request);

/// Starting threads takes longer than a small pass.
[[nodiscard]] bool is_worth_sharing(Draft draft, int empties);

}  // namespace outflank
