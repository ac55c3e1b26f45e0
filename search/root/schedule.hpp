// Iterative deepening: the passes that lead up to the draft that a request asks for.
#pragma once

#include <cstdint>
#include <vector>

#include "search/request.hpp"
#include "search/window.hpp"

namespace outflank {

/// What the passes of a search to the end of the game are chosen for.
enum class Aim : std::uint8_t {
    /// To finish soon.
    Proof,
    /// To have a good answer whenever the search is stopped. Until a solve can finish, the midgame
    /// search makes far better use of the time.
    Estimate,
};

/// Ever deeper, and then, at the end of the game, ever more cautious. The early passes are cheap,
/// leave good moves in the table and locate the score. Never empty for a depth above 0.
[[nodiscard]] std::vector<Draft> schedule_passes(const Request& request, Aim aim);

/// Whether a pass should be left out, given the score of the last. In a rout the evaluator's values
/// are all alike, so the midgame can prune little, while the solver can prune much.
[[nodiscard]] bool is_needless(Draft draft, const Request& request, Score so_far);

/// Starting threads takes longer than a small pass.
[[nodiscard]] bool is_worth_sharing(Draft draft, int empties);

}  // namespace outflank
