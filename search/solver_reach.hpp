// Where the midgame search hands a node to the solver.
#pragma once

#include "search/tuning.hpp"
#include "search/window.hpp"

namespace outflank {

/// The least depth at which a search from so many empties has solved leaves.
[[nodiscard]] inline Depth depth_to_meet_solver(int empties) {
    return Depth{empties - tuning::kSolvedLeafEmpties + tuning::kSolvedLeafDepth};
}

/// Whether the midgame search does better to solve a node than to go on with it. One that is
/// certain promises the value at its depth.
[[nodiscard]] inline bool is_worth_solving(int empties, Draft draft) {
    return empties <= tuning::kSolvedLeafEmpties &&
           draft.depth >= Depth{tuning::kSolvedLeafDepth} &&
           draft.confidence != Confidence::Certain;
}

}  // namespace outflank
