#include <cmath>

#include "base/random.hpp"
#include "tests/support/catch.hpp"
#include "tools/match/statistics/elo.hpp"
#include "tools/match/statistics/sprt.hpp"

namespace outflank::match::statistics_test {
namespace {

using test::Approx;

/// The opening favours one colour, so that the two games of a pair are correlated.
int play_pair(double elo, Random& random) {
    constexpr double kOpeningBias = 0.3;
    constexpr double kDrawRate = 0.1;
    const double bias = (random.fraction() * 2 - 1) * kOpeningBias;
    int half_points = 0;
    for (const double share : {expected_share(elo) + bias, expected_share(elo) - bias}) {
        const double luck = random.fraction();
        half_points += luck < share - kDrawRate / 2 ? 1 : 0;
        half_points += luck < share + kDrawRate / 2 ? 1 : 0;
    }
    return half_points;
}

double rate_of(Sprt::Verdict wanted, const Sprt& sprt, double true_elo) {
    constexpr int kRuns = 1000;
    Random random{1};
    int count = 0;
    for (int run = 0; run < kRuns; ++run) {
        Pentanomial results;
        Sprt::Verdict verdict = Sprt::Verdict::Undecided;
        while (verdict == Sprt::Verdict::Undecided) {
            ++results.pairs[play_pair(true_elo, random)];
            verdict = sprt.verdict(results);
        }
        count += verdict == wanted ? 1 : 0;
    }
    return static_cast<double>(count) / kRuns;
}

}  // namespace

TEST_CASE("Elo and its error agree with worked values", "[match]") {
    CHECK(elo_of(125, 200) == Approx(88.7395).margin(1e-4));  // 400 log10(5/3)
    CHECK(elo_of(1, 11) == Approx(-400));
    CHECK(elo_of(5, 10) == 0);
    CHECK(expected_share(400) == Approx(10.0 / 11));
    // Mean 0.5375 and variance 0.06421875: 1.96 sqrt(variance / 100) 400 / (ln 10 mean (1 - mean)).
    CHECK(elo_error({{5, 20, 40, 25, 10}}).value_or(0) == Approx(34.7083).margin(1e-4));
}

TEST_CASE("One-sided results give a finite rating and claim no certainty", "[match]") {
    CHECK(elo_of(20, 20) == Approx(400 * std::log10(79)));
    CHECK(elo_of(0, 20) == Approx(-elo_of(20, 20)));
    CHECK(elo_error({{0, 0, 0, 0, 10}}).value_or(0) > 300);
    CHECK(elo_error({{0, 0, 10, 0, 0}}).value_or(0) > 10);
    CHECK(!elo_error({}));
    CHECK(Sprt{0, 5}.verdict({{0, 0, 0, 0, 10}}) == Sprt::Verdict::Undecided);
    CHECK(Sprt{0, 5}.verdict({{0, 0, 0, 0, 300}}) == Sprt::Verdict::H1);
    CHECK(Sprt{0, 5}.verdict({{0, 0, 300, 0, 0}}) == Sprt::Verdict::H0);
}

TEST_CASE("The 95% interval holds the true Elo that often", "[match]") {
    constexpr double kTrueElo = 60;
    constexpr int kPairs = 200;
    constexpr int kRuns = 2000;
    Random random{2};
    int held = 0;
    for (int run = 0; run < kRuns; ++run) {
        Pentanomial results;
        double points = 0;
        for (int pair = 0; pair < kPairs; ++pair) {
            const int half_points = play_pair(kTrueElo, random);
            ++results.pairs[half_points];
            points += half_points / 2.0;
        }
        const double miss = std::abs(elo_of(points, std::int64_t{2} * kPairs) - kTrueElo);
        held += miss <= elo_error(results).value_or(0) ? 1 : 0;
    }
    CHECK(static_cast<double>(held) / kRuns == Approx(0.95).margin(0.012));
}

TEST_CASE("The SPRT agrees with worked values", "[match]") {
    // Found by maximising each likelihood directly over the five chances, with no multiplier.
    CHECK(Sprt{0, 10}.log_likelihood_ratio({{5, 20, 40, 25, 10}}) == Approx(0.6715799));
    CHECK(Sprt{0, 5}.log_likelihood_ratio({{120, 950, 2100, 900, 110}}) == Approx(-5.6437666));
    CHECK(Sprt{-5, 30}.log_likelihood_ratio({{30, 10, 200, 15, 60}}) == Approx(7.0583542));
    const Sprt sprt{.alpha = 0.05, .beta = 0.1};
    CHECK(sprt.upper_bound() == Approx(std::log(18)));
    CHECK(sprt.lower_bound() == Approx(std::log(2.0 / 19)));
}

TEST_CASE("The SPRT errs about as often as alpha and beta allow", "[match]") {
    const Sprt sprt{.elo0 = 0, .elo1 = 60, .alpha = 0.05, .beta = 0.1};
    CHECK(rate_of(Sprt::Verdict::H1, sprt, sprt.elo0) == Approx(sprt.alpha).margin(0.02));
    CHECK(rate_of(Sprt::Verdict::H0, sprt, sprt.elo1) == Approx(sprt.beta).margin(0.03));
}

}  // namespace outflank::match::statistics_test
