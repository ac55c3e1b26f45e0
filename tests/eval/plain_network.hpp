#pragma once

#include <algorithm>

#include "eval/network.hpp"
#include "eval/score.hpp"

namespace outflank::test {

/// A number at a time. `sum_of(corner, channel)` adds up the cells that face a corner.
template <typename SumOfCells>
Score value_of_channels(const Head& head, const SumOfCells& sum_of) {
    std::int64_t total = 0;
    std::array<std::int64_t, kUnits> unit_sums{};
    for (int channel = 0; channel < kChannels; ++channel) {
        std::int64_t squares = 0;
        for (int corner = 0; corner < kCornerCount; ++corner) {
            const std::int64_t sum = head.bias[channel] + sum_of(corner, channel);
            const std::int64_t active = std::clamp<std::int64_t>(sum, 0, kChannelCeiling);
            squares += active * active;
            total += sum * head.linear[channel];
        }
        total += squares / 2 * head.square[channel];
        for (int i = 0; i < kUnits; ++i)
            unit_sums[i] += squares / 2 * head.units[i].weights[channel];
    }
    for (int i = 0; i < kUnits; ++i) {
        const std::int64_t sum = (unit_sums[i] >> Unit::kShift) + head.units[i].bias;
        total += std::clamp<std::int64_t>(sum, 0, Unit::kCeiling) * head.units[i].output;
    }
    return std::clamp(Score{static_cast<int>(total >> Head::kShift) + head.offset}, -kBestEstimate,
                      kBestEstimate);
}

}  // namespace outflank::test
