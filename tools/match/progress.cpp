#include "tools/match/progress.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tools/match/summary.hpp"
#include "tools/report/output.hpp"

namespace outflank::match {

Progress::Progress(const Standings& standings, std::optional<Sprt> sprt, std::int64_t games_to_play)
    : standings_{standings},
      sprt_{sprt},
      games_before_{standings.games()},
      most_games_{standings.games() + games_to_play} {}

void Progress::show() {
    constexpr Seconds kLeastBetweenLines{5};
    const Seconds elapsed = stopwatch_.elapsed();
    const std::int64_t played = standings_.games() - games_before_;
    if (report::is_quiet() || (!status_.is_visible() && (played == 0 || elapsed < next_line_)))
        return;
    const std::string text =
        fmt::format("{} {}", running_score(standings_, sprt_),
                    report::progress_bar(played, games_expected() - games_before_, elapsed));
    if (status_.is_visible()) return status_.show(text);
    report::complain(fmt::format("game {}: {}", standings_.games(), text));
    next_line_ = elapsed + std::max(kLeastBetweenLines, elapsed / 20);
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
