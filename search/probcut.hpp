#pragma once

#include <array>
#include <cstdint>

#include "engine/square.hpp"
#include "eval/weights.hpp"
#include "search/window.hpp"

namespace outflank {

/// Multi-ProbCut's plan: which shallow search may stand in for a deep one, and by what margin.
class ProbCut {
public:
    struct Probe {
        Depth depth;
        Score margin;
        /// Beyond this, the static value is enough.
        Score static_margin;
    };

    explicit ProbCut(const Weights& weights);

    /// For a draft that is not certain, and no deeper than the empties.
    [[nodiscard]] Probe probe_for(int empties, Draft draft) const {
        const Probe unit = probes_[empties][draft.depth.count()];
        const int percent = level_of(draft.confidence).margin;
        return {unit.depth, unit.margin * percent / 100, unit.static_margin * percent / 100};
    }

private:
    /// By empties and depth, with margins of one standard deviation.
    std::array<std::array<Probe, kSquareCount + 1>, kSquareCount + 1> probes_{};
};

}  // namespace outflank
