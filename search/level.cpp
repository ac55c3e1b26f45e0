#include "search/level.hpp"

#include <algorithm>
#include <array>

#include "search/draw.hpp"

namespace outflank {
namespace {

struct Strength {
    int depth;
    /// From so many empties it plays perfectly, but for its tolerance.
    int exact_empties;
    /// A move that loses so many discs is e times less likely to be played than the best.
    double tolerance;
};

/// The highest level has none, for nothing holds it back.
constexpr std::array<Strength, (kHighestLevel - kLowestLevel).count()> kStrengths{{
    {1, 1, 16},  {1, 1, 10},  {1, 2, 7.5}, {1, 2, 5.3},  {1, 4, 4},    {1, 4, 3},  {2, 4, 3},
    {2, 6, 2.1}, {2, 8, 1.5}, {3, 8, 1.3}, {3, 10, 0.9}, {4, 12, 0.7}, {5, 13, 0}, {6, 15, 0},
    {8, 16, 0},  {10, 18, 0}, {12, 20, 0}, {16, 22, 0},  {20, 24, 0},
}};

constexpr Seconds kDefaultMoveTime{1};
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

/// What a depth means from a position.
struct Reach {
    Depth depth;
    int exact_empties;
    int selective_empties;
    std::optional<Confidence> midgame_confidence;
};

Limits within(Limits limits, Reach reach, int empties) {
    const Depth wanted = empties <= reach.selective_empties ? Depth{empties} : reach.depth;
    if (limits.depth && *limits.depth < wanted) return limits;

    limits.depth = wanted;
    if (limits.confidence || empties <= reach.exact_empties) return limits;
    limits.confidence = wanted < Depth{empties} ? reach.midgame_confidence : Confidence::P87;
    return limits;
}

}  // namespace

Limits or_default_move_time(Limits limits) {
    if (!limits.has_bound()) limits.move_time = kDefaultMoveTime;
    return limits;
}

Limits within_midgame_depth(Limits limits, Depth depth, const Position& position) {
    const int exact = provable_empties(depth);
    const Reach reach = depth <= kDeepestFullWidth ? Reach{depth, exact, exact, Confidence::Certain}
                                                   : Reach{depth, exact, exact + kSelectiveReach};
    return within(limits, reach, position.empties());
}

Limits within_level(Limits limits, Level level, const Position& position) {
    if (level == kHighestLevel) return or_default_move_time(limits);
    const Strength strength = strength_of(level);
    const int empties = position.empties();
    const int exact = strength.exact_empties;
    // Reaching the end would make it a solve.
    const Depth depth{std::clamp(empties - 1, 1, strength.depth)};
    return within(limits, {depth, exact, exact}, empties);
}

bool varies_play(Level level) {
    return level < kHighestLevel && strength_of(level).tolerance > 0;
}

const Line& pick_line(Level level, std::span<const Line> lines, Random& random) {
    if (!varies_play(level)) return lines.front();
    return draw_line(lines, strength_of(level).tolerance, random);
}

}  // namespace outflank
