#include "player/balanced_opening.hpp"

#include "player/opening_recipe.hpp"

namespace outflank {
namespace {

/// As in XOT: eight moves from the usual start.
constexpr int kBalancedDiscs = 12;
/// Some weights may call no line even, so the range grows by a disc after so many.
constexpr int kLinesPerWidening = 500;

}  // namespace

Game balanced_opening(Session& session, Rules rules, Random& random, const std::stop_token& stop) {
    openings::OpeningRecipe recipe{.rules = rules, .discs = kBalancedDiscs};
    const auto search = [&](const Request& request) { return session.search(request, stop); };
    for (int tried = 1;; ++tried) {
        std::optional<Game> line = openings::random_line(recipe, random);
        if (line && (stop.stop_requested() || openings::judge_line(recipe, *line, search))) {
            return *std::move(line);
        }
        if (tried % kLinesPerWidening == 0) {
            --recipe.lowest_score;
            ++recipe.highest_score;
        }
    }
}

}  // namespace outflank
