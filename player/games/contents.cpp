#include "player/games/contents.hpp"

#include <algorithm>

namespace outflank::games {

BaseContents contents_of(const GameBase& base) {
    const Database& database = base.database();
    const Transaction reading{database, Transaction::Purpose::Reading};
    const auto count = [&](std::string_view sql) {
        return Statement{database, sql}.run().value_or(0);
    };
    BaseContents contents{.file = database.name(),
                          .games = base.last_number(),
                          .players = count("SELECT count(*) FROM players"),
                          .events = count("SELECT count(*) FROM events"),
                          .reviewed_games = count("SELECT count(DISTINCT game) FROM reviews")};
    for (Statement row{database, "SELECT rules, year FROM games"}; row.next();) {
        ++contents.games_by_rules[std::string{row.text(0)}];
        if (row.is_null(1)) continue;
        const std::int64_t year = row.integer(1);
        const auto [first, last] = contents.years.value_or(std::pair{year, year});
        contents.years = {std::min(first, year), std::max(last, year)};
    }
    return contents;
}

}  // namespace outflank::games
