#include "tools/match/statistics/elo.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace outflank::match {
namespace {

constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;
constexpr double kDeviationsIn95Percent = 1.959964;

double share_short_of_sweep(double points, double games) {
    return std::clamp(points, 0.25, games - 0.25) / games;
}

}  // namespace

double expected_share(double elo) {
    return 1 / (1 + std::exp(-elo / kEloPerLogOdds));
}

double elo_of(double points, std::int64_t games) {
    if (games == 0) return 0;
    const double share = share_short_of_sweep(points, static_cast<double>(games));
    return kEloPerLogOdds * std::log(share / (1 - share));
}

std::optional<double> elo_error(const Pentanomial& results) {
    if (results.total() == 0) return std::nullopt;
    const auto pairs = static_cast<double>(results.total());
    double mean = 0;
    double mean_square = 0;
    for (int half_points = 0; half_points < Pentanomial::kClasses; ++half_points) {
        const double weight = static_cast<double>(results.pairs[half_points]) / pairs;
        const double share = Pentanomial::share_of(half_points);
        mean += weight * share;
        mean_square += weight * share * share;
    }
    // Pairs that all ended alike prove no certainty: allow for one of them being a class off.
    const double least_variance = std::pow(Pentanomial::share_of(1), 2) / pairs;
    const double variance = std::max(mean_square - mean * mean, least_variance);

    const double share = share_short_of_sweep(mean * 2 * pairs, 2 * pairs);
    const double elo_per_share = kEloPerLogOdds / (share * (1 - share));
    return kDeviationsIn95Percent * std::sqrt(variance / pairs) * elo_per_share;
}

}  // namespace outflank::match
