#include "player/opening_recipe.hpp"

#include <algorithm>

namespace outflank::openings {
namespace {

/// Most random positions are far out of range, which a search of half the depth already shows.
constexpr double kScreeningSlack = 4;

}  // namespace

std::optional<Game> random_line(const OpeningRecipe& recipe, Random& random) {
    Game game{Position{recipe.rules}};
    while (kSquareCount - game.position().empties() < recipe.discs) {
        const Position position = game.position();
        if (position.is_over()) return std::nullopt;
        game.play(position.must_pass() ? Move::pass() : random.pick(position.legal_squares()));
    }
    if (game.position().legal_squares() == kNoSquares) return std::nullopt;
    return game;
}

std::optional<Opening> judge_line(const OpeningRecipe& recipe, Game line,
                                  const std::function<Result(const Request&)>& search) {
    const Position position = line.position();
    const auto search_to = [&](Depth depth) {
        return search({.position = position, .limits = {.depth = depth}});
    };
    const auto in_range = [&](const Result& result, double slack) {
        return in_discs(result.score) >= recipe.lowest_score - slack &&
               in_discs(result.score) <= recipe.highest_score + slack;
    };
    const Depth depth = std::min(recipe.depth, Depth{position.empties()});
    if (!in_range(search_to(depth / 2), kScreeningSlack)) return std::nullopt;
    const Result result = search_to(depth);
    if (!in_range(result, 0)) return std::nullopt;
    return Opening{std::move(line), result.score, result.exact};
}

}  // namespace outflank::openings
