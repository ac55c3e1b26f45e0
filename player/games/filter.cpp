#include "player/games/filter.hpp"

#include <utility>

#include "player/games/names.hpp"

namespace outflank::games {

PartiesFilter GameFilter::resolved_in(const GameBase& base) const {
    if (!player && !by_colour.black && !by_colour.white && !opponent && !event && !years) return {};
    const auto id_of = [&](const std::optional<std::string>& name) {
        return name ? std::optional{player_named(base.database(), *name).id} : std::nullopt;
    };
    return [own = id_of(player), other = id_of(opponent), black = id_of(by_colour.black),
            white = id_of(by_colour.white),
            events = event ? events_named(base.database(), *event) : std::set<std::uint32_t>{},
            span = years](const Parties& game) {
        const auto is = [](std::optional<std::uint32_t> wanted, std::uint32_t found) {
            return wanted.value_or(found) == found;
        };
        // Without a player, the opponent faces the colour that is named.
        const bool may_be_black = own || black || !white;
        const bool may_be_white = own || white || !black;
        return is(black, game.black) && is(white, game.white) &&
               ((may_be_black && is(own, game.black) && is(other, game.white)) ||
                (may_be_white && is(own, game.white) && is(other, game.black))) &&
               (events.empty() || events.contains(game.event)) &&
               (!span || (std::cmp_greater_equal(game.year, span->first) &&
                          std::cmp_less_equal(game.year, span->second)));
    };
}

}  // namespace outflank::games
