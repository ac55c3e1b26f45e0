#pragma once

#include "base/random.hpp"
#include "search/searcher.hpp"
#include "tools/train/labelled_game.hpp"

namespace outflank::train {

struct SelfPlaySettings {
    Depth depth{4};
    /// From here on, positions are solved.
    int exact_empties = 12;
    /// How much of a label comes from the next position's label, and not from the position's own
    /// search. The rest of the game knows more than a shallow search, and is noisier.
    double hindsight = 0.7;
    /// From here on, searches go deep enough to solve their main lines. Labels that rest on the
    /// evaluator understate leads, and the mover's chances.
    int near_exact_empties = 0;
};

/// The settings of the few deep games that go with quick games of these settings.
[[nodiscard]] SelfPlaySettings for_deep_games(SelfPlaySettings quick, FlipRule flip_rule);

/// Plays one game with some moves drawn by lot, and labels its positions. The result depends only
/// on the settings, the searcher's weights and `random`.
[[nodiscard]] LabelledGame play_labelled_game(Searcher& searcher, FlipRule flip_rule,
                                              const SelfPlaySettings& settings, Random random);

}  // namespace outflank::train
