#include "tools/match/progress.hpp"

#include <fmt/core.h>

#include "tools/match/summary.hpp"

namespace outflank::match {

Progress::Progress(const Standings& standings, std::optional<Sprt> sprt, std::int64_t games_to_play)
    : standings_{standings},
      sprt_{sprt},
      games_before_{standings.games()},
      most_games_{standings.games() + games_to_play} {}

void Progress::show() {
    if (!status_.is_visible()) return;
    const std::string bar = report::progress_bar(
        standings_.games() - games_before_, games_expected() - games_before_, stopwatch_.elapsed());
    status_.show(fmt::format("{} {}", running_score(standings_, sprt_), bar));
}

/// An SPRT is taken to drift on towards its bound as it has so far.
std::int64_t Progress::games_expected() const {
    if (!sprt_) return most_games_;
    const double ratio = sprt_->log_likelihood_ratio(standings_.tallies().front().pairs);
    const double share = ratio / (ratio > 0 ? sprt_->upper_bound() : sprt_->lower_bound());
    const auto games = static_cast<double>(standings_.games());
    if (games >= share * static_cast<double>(most_games_)) return most_games_;
    return static_cast<std::int64_t>(games / share);
}

}  // namespace outflank::match
