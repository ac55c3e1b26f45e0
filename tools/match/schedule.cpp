#include "tools/match/schedule.hpp"

namespace outflank::match {

bool Schedule::is_within_limits() const {
    return engines >= 2 && engines <= kMaxEngines && games >= 1 && games <= kMaxGames / pairings();
}

int Schedule::pairings() const {
    return gauntlet ? engines - 1 : engines * (engines - 1) / 2;
}

std::int64_t Schedule::last_number() const {
    return (games + games % 2) * pairings() - games % 2;
}

std::optional<Fixture> Schedule::fixture(std::int64_t number) const {
    if (number < 1 || number > last_number()) return std::nullopt;
    const std::int64_t pair = (number - 1) / 2;
    const std::int64_t opening = pair / pairings();
    const bool is_return_game = number % 2 == 0;
    if (is_return_game && 2 * opening + 1 == games) return std::nullopt;

    // The pairings run 0-1, 0-2, ..., 1-2, ..., so a gauntlet's are the first of a round robin's.
    int first = 0;
    auto second = static_cast<int>(1 + pair % pairings());
    while (second >= engines) second += ++first + 1 - engines;
    return Fixture{
        .number = number,
        .pair = pair + 1,
        .opening = opening,
        .engines = is_return_game ? ByColour<int>{second, first} : ByColour<int>{first, second}};
}

}  // namespace outflank::match
