#include "search/level.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace outflank {
namespace {

struct Strength {
    int depth;
    /// A move that loses so many discs is e times less likely to be played than the best.
    double tolerance;
};

constexpr std::array<Strength, kHighestLevel.count()> kStrengths{{
    {1, 12}, {1, 7}, {1, 4.5}, {2, 3},  {2, 2},  {3, 1.5}, {4, 1},  {5, 0.6}, {6, 0.3}, {7, 0},
    {8, 0},  {9, 0}, {10, 0},  {12, 0}, {14, 0}, {16, 0},  {18, 0}, {20, 0},  {22, 0},  {24, 0},
}};

/// Up to here a search is quick even if it prunes nothing.
constexpr Depth kDeepestFullWidth{10};
/// A selective search reaches the end from so many more empties than a proof of the same cost.
constexpr int kSelectiveReach = 4;

Strength strength_of(Level level) {
    return kStrengths.at((level - kLowestLevel).count());
}

/// From how many empties a proof costs about as much as a midgame search of this depth.
int provable_empties(Depth depth) {
    const int plies = depth.count();
    return depth <= kDeepestFullWidth ? 2 * plies : std::max(15 + plies / 2, plies);
}

}  // namespace

Limits within_midgame_depth(Limits limits, Depth depth, const Position& position) {
    const int beyond_proof = position.empties() - provable_empties(depth);
    const bool full_width = depth <= kDeepestFullWidth;
    const bool to_end = beyond_proof <= (full_width ? 0 : kSelectiveReach);
    const Depth wanted = to_end ? Depth{position.empties()} : depth;
    if (limits.depth && *limits.depth < wanted) return limits;

    limits.depth = wanted;
    if (!limits.confidence && full_width) limits.confidence = Confidence::Certain;
    if (!limits.confidence && to_end && beyond_proof > 0) limits.confidence = Confidence::P87;
    return limits;
}

Limits within_level(Limits limits, Level level, const Position& position) {
    return within_midgame_depth(limits, Depth{strength_of(level).depth}, position);
}

bool varies_play(Level level) {
    return strength_of(level).tolerance > 0;
}

const Line& pick_line(Level level, std::span<const Line> lines, Random& random) {
    if (!varies_play(level)) return lines.front();
    const auto weight = [&](const Line& line) {
        return std::exp(in_discs(line.score - lines.front().score) / strength_of(level).tolerance);
    };
    double total = 0;
    for (const Line& line : lines) total += weight(line);
    double left = random.fraction() * total;
    for (const Line& line : lines) {
        left -= weight(line);
        if (left < 0) return line;
    }
    return lines.front();
}

}  // namespace outflank
