// Reviews as text for a terminal.
#pragma once

#include <map>
#include <string>

#include "player/review/review.hpp"

namespace outflank::report {

[[nodiscard]] std::string table_of(const GameReview& review);

/// Each player's figures over many games. Players with no name count under their colour's.
class PlayerSummary {
public:
    void add(const GameReview& review);
    [[nodiscard]] std::int64_t games() const { return games_; }

    /// The most accurate player comes first.
    [[nodiscard]] std::string table() const;

private:
    struct Totals {
        std::int64_t games = 0;
        std::int64_t wins = 0;
        std::int64_t draws = 0;
        std::int64_t losses = 0;
        std::int64_t moves = 0;
        std::int64_t best_moves = 0;
        double discs_lost = 0;

        [[nodiscard]] double mean_loss() const { return discs_lost / static_cast<double>(moves); }
    };

    std::map<std::string, Totals> players_;
    std::int64_t games_ = 0;
};

}  // namespace outflank::report
