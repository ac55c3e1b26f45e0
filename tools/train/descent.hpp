#pragma once

#include <span>

#include "engine/cpu.hpp"
#include "tools/train/trainer.hpp"

namespace outflank::train {

struct Stride {
    /// For the cells: see `Trainer::channel_scales`.
    Channels scales;
    /// For the heads: 1 at most.
    float pace;
};

/// Stochastic gradient descent, with a step for each sample in turn.
using Descent = void (*)(Trainer&, std::span<const Sample>, const Stride&);

/// Throws `Error` if this processor cannot run the path.
[[nodiscard]] Descent descent_for(Cpu cpu);

}  // namespace outflank::train
