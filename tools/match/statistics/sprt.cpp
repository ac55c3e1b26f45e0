#include "tools/match/statistics/sprt.hpp"

#include <algorithm>
#include <cmath>

#include "tools/match/statistics/elo.hpp"

namespace outflank::match {
namespace {

/// The count given to a class not yet seen, which must stay possible.
constexpr double kUnseenClass = 1e-3;
constexpr int kBisections = 48;

/// Of the likeliest distribution whose mean is `mean`, less that of the observed one. Its chances
/// are the observed ones over 1 + t (share - mean), for the Lagrange multiplier t that gives it
/// that mean.
double best_log_likelihood(const Pentanomial& results, double mean) {
    const auto sum_over_pairs = [&](auto of_deviation) {
        double sum = 0;
        for (int half_points = 0; half_points < Pentanomial::kClasses; ++half_points) {
            sum += std::max(static_cast<double>(results.pairs[half_points]), kUnseenClass) *
                   of_deviation(Pentanomial::share_of(half_points) - mean);
        }
        return sum;
    };
    // Between these, all chances are positive and the mean falls as t rises.
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double t = 0;
    for (int step = 0; step < kBisections; ++step) {
        t = (low + high) / 2;
        const double excess = sum_over_pairs([t](double gap) { return gap / (1 + t * gap); });
        (excess > 0 ? low : high) = t;
    }
    return -sum_over_pairs([t](double gap) { return std::log1p(t * gap); });
}

}  // namespace

double Sprt::log_likelihood_ratio(const Pentanomial& results) const {
    if (results.total() == 0) return 0;
    return best_log_likelihood(results, expected_share(elo1)) -
           best_log_likelihood(results, expected_share(elo0));
}

double Sprt::lower_bound() const {
    return std::log(beta / (1 - alpha));
}

double Sprt::upper_bound() const {
    return std::log((1 - beta) / alpha);
}

Sprt::Verdict Sprt::verdict(const Pentanomial& results) const {
    const double ratio = log_likelihood_ratio(results);
    if (ratio >= upper_bound()) return Verdict::H1;
    return ratio <= lower_bound() ? Verdict::H0 : Verdict::Undecided;
}

}  // namespace outflank::match
