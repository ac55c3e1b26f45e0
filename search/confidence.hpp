#pragma once

#include <array>
#include <cstdint>

namespace outflank {

/// How sure a shallow search must be before ProbCut lets it stand for a deep one.
/// A `Certain` search prunes nothing that could matter.
enum class Confidence : std::uint8_t { P52, P73, P87, P95, P98, P99, Certain };

struct ConfidenceLevel {
    Confidence id;
    /// The share of a normal distribution that lies within the margin.
    int percent;
    /// The margin, in hundredths of a standard deviation.
    int margin;
};

inline constexpr std::array<ConfidenceLevel, 7> kConfidenceLevels{{
    {Confidence::P52, 52, 70},
    {Confidence::P73, 73, 110},
    {Confidence::P87, 87, 150},
    {Confidence::P95, 95, 200},
    {Confidence::P98, 98, 233},
    {Confidence::P99, 99, 258},
    {Confidence::Certain, 100, 0},
}};

[[nodiscard]] constexpr const ConfidenceLevel& level_of(Confidence confidence) {
    return kConfidenceLevels[static_cast<int>(confidence)];
}

/// The lowest level of at least so many percent.
[[nodiscard]] constexpr Confidence confidence_of_at_least(double percent) {
    for (const ConfidenceLevel& level : kConfidenceLevels) {
        if (level.percent >= percent) return level.id;
    }
    return Confidence::Certain;
}

}  // namespace outflank
