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
    /// How far outside a window a value must lie. The two may differ, because one more ply
    /// more often finds the mover a good move than none.
    struct Margins {
        Score below;
        Score above;

        [[nodiscard]] Margins scaled(int percent) const {
            return {below * percent / 100, above * percent / 100};
        }
        [[nodiscard]] Window around(Window window) const {
            return {window.alpha - below, window.beta + above};
        }
    };

    struct Probe {
        Depth depth;
        Score margin;
        /// It is worth making only if the static value is so far outside the window.
        Score lead;
        /// Beyond these, the static value is enough.
        Margins static_margins;
    };

    explicit ProbCut(const Weights& weights);

    /// For a draft that is not certain, and no deeper than the empties.
    [[nodiscard]] Probe probe_for(int empties, Draft draft) const {
        const Probe& unit = probes_[empties][draft.depth.count()];
        const int percent = level_of(draft.confidence).margin;
        return {unit.depth, unit.margin * percent / 100, unit.lead * percent / 100,
                unit.static_margins.scaled(percent)};
    }

    /// How far a static value usually is from that of a short search. It is never 0.
    [[nodiscard]] Score static_error(int empties) const { return static_errors_[empties]; }

private:
    /// By empties and depth, with margins of one standard deviation.
    std::array<std::array<Probe, kSquareCount + 1>, kSquareCount + 1> probes_{};
    std::array<Score, kSquareCount + 1> static_errors_{};
};

}  // namespace outflank
