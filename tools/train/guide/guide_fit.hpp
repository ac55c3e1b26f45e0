#pragma once

#include <cstdint>
#include <span>

#include "base/jobs.hpp"
#include "tools/train/guide/proof_samples.hpp"

namespace outflank::train {

enum class GuideRole : std::uint8_t { Light, Informed };

/// Fits a net from random weights. It gives most heed to nodes of the size that its role meets.
void fit_guide_net(GuideNet& net, GuideRole role, std::span<const ProofSample> samples,
                   Random random, const Jobs& jobs);

/// The nodes that the net's order spends on samples of its role's size, as a multiple of those of
/// the best order.
[[nodiscard]] double excess_of(const GuideNet& net, GuideRole role,
                               std::span<const ProofSample> samples);

}  // namespace outflank::train
