#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <stop_token>
#include <unordered_set>
#include <vector>

#include "player/opening_recipe.hpp"
#include "search/searcher.hpp"

namespace outflank::openings {

/// Plays random moves and keeps the positions that a search scores within the range. No two are
/// alike, even turned or mirrored. The sequence depends on the recipe and the weights alone.
class Generator {
public:
    /// Each of the threads judges positions of its own. The table's size is not taken from the
    /// options, since it would sway the scores.
    Generator(const OpeningRecipe& recipe, SearcherOptions options);

    /// Nothing after a stop. Throws `Error` once no more such positions can be found.
    [[nodiscard]] std::optional<Opening> next(const std::stop_token& stop);

private:
    void judge_batch(const std::stop_token& stop);
    [[nodiscard]] std::optional<Opening> judge(std::uint64_t candidate, Searcher& searcher,
                                               const std::stop_token& stop) const;

    OpeningRecipe recipe_;
    std::vector<Searcher> searchers_;
    std::uint64_t candidates_drawn_ = 0;
    std::deque<std::optional<Opening>> judged_;
    std::unordered_set<std::uint64_t> taken_;
};

}  // namespace outflank::openings
