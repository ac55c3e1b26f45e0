// Reviews in the base, so that no game is searched twice.
#pragma once

#include "player/games/game_base.hpp"
#include "player/review/review.hpp"

namespace outflank::games {

/// What a review depends on: see `ReviewTerms::as_options` and player/provenance.hpp.
struct ReviewKey {
    GameNumber game;
    std::string asked;
    std::string weights;
    std::string book;
};

/// Nothing if the game has no such review.
[[nodiscard]] std::optional<std::vector<MoveReview>> kept_review(const GameBase& base,
                                                                 const ReviewKey& key,
                                                                 const Game& game);

/// In a transaction of its own. If another process has kept the same meanwhile, that stands.
void keep_review(const GameBase& base, const ReviewKey& key, std::span<const MoveReview> moves);

/// A row of the view `accuracy`.
struct PhaseAccuracy {
    /// 0 if it is not known.
    int year;
    std::string phase;
    std::int64_t moves;
    std::int64_t best_moves;
    double mean_loss;
};

[[nodiscard]] std::vector<PhaseAccuracy> accuracy_of(const GameBase& base, std::string_view player,
                                                     Rules rules);

}  // namespace outflank::games
