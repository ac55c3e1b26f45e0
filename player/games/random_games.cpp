#include "player/games/random_games.hpp"

namespace outflank::games {

std::vector<GameNumber> shuffled_games(const GameBase& base, Rules rules, Random& random) {
    std::vector<GameNumber> numbers;
    Statement rows{base.database(), "SELECT id FROM games WHERE rules = ? ORDER BY id"};
    rows.with(rule_set(rules).name);
    while (rows.next()) numbers.push_back(rows.integer(0));
    random.shuffle(std::span{numbers});
    return numbers;
}

}  // namespace outflank::games
