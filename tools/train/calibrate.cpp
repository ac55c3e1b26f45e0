#include "tools/train/calibrate.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace outflank::train {
namespace {

constexpr std::array kSampledEmpties{20, 19, 18, 17, 16, 15, 14, 13,
                                     12, 24, 28, 32, 36, 40, 45, 50};
constexpr int kMostSolvedEmpties = 20;
constexpr int kDeepestMidgame = 8;
constexpr int kDeepestEndgameProbe = 4;
/// Lopsided positions would inflate the error, and no margin is ever close in them.
constexpr Score kMostLopsided = to_score(Discs{24});
/// Keeps the logarithm finite when a few samples agree exactly.
constexpr double kSmallestDeviation = 0.25;

struct Observation {
    ErrorModel::Comparison comparison;
    double log_deviation;
};

/// A position's value at each depth up to the deepest, and then its exact score if it is solved.
std::vector<double> values_by_depth(Searcher& searcher, const Position& position) {
    searcher.forget();
    std::vector<double> values;
    Request request{.position = position, .limits = {.confidence = Confidence::Certain}};
    for (int depth = 0; depth <= kDeepestMidgame; ++depth) {
        request.limits.depth = Depth{depth};
        values.push_back(in_discs(searcher.search(request).score));
    }
    if (position.empties() <= kMostSolvedEmpties) {
        request.limits.depth.reset();
        values.push_back(in_discs(searcher.search(request).score));
    }
    return values;
}

std::vector<Observation> observe(int empties, const SearcherOptions& options,
                                 std::span<const LabelledGame> games, std::size_t wanted,
                                 const Jobs& jobs) {
    Searcher searcher{options};
    std::vector<std::vector<double>> rows;
    for (std::size_t i = empties; i < games.size() && rows.size() < wanted; ++i) {
        jobs.throw_if_stopped();
        games[i].replay([&](const Position& position, Score label) {
            if (position.empties() != empties || std::max(label, -label) > kMostLopsided) return;
            rows.push_back(values_by_depth(searcher, position));
        });
    }
    std::vector<Observation> observations;
    for (int deep = 1; !rows.empty() && deep < std::ssize(rows.front()); ++deep) {
        const bool solved = deep > kDeepestMidgame;
        for (int shallow = 0; shallow < deep; ++shallow) {
            if (solved && shallow > kDeepestEndgameProbe) continue;
            double squares = 0;
            for (const auto& row : rows) squares += std::pow(row[deep] - row[shallow], 2);
            const double deviation = std::sqrt(squares / static_cast<double>(rows.size()));
            observations.push_back({{empties, Depth{shallow}, Depth{solved ? empties : deep}},
                                    std::log(std::max(deviation, kSmallestDeviation))});
        }
    }
    return observations;
}

/// Least squares by coordinate descent, which needs no care over terms that are always zero.
ErrorModel::Terms regress(std::span<const Observation> observations, bool to_end) {
    constexpr int kSweeps = 5000;
    ErrorModel::Terms factors{};
    ErrorModel::Terms moments{};
    std::array<ErrorModel::Terms, factors.size()> products{};
    for (const Observation& observation : observations) {
        if (observation.comparison.reaches_end() != to_end) continue;
        const ErrorModel::Terms terms = ErrorModel::terms_of(observation.comparison);
        for (std::size_t i = 0; i < terms.size(); ++i) {
            moments[i] += terms[i] * observation.log_deviation;
            for (std::size_t j = 0; j < terms.size(); ++j) products[i][j] += terms[i] * terms[j];
        }
    }
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
        for (std::size_t i = 0; i < factors.size(); ++i) {
            if (products[i][i] == 0) continue;
            const double fitted =
                std::inner_product(factors.begin(), factors.end(), products[i].begin(), 0.0);
            factors[i] += (moments[i] - fitted) / products[i][i];
        }
    }
    return factors;
}

}  // namespace

ErrorModel calibrate(const SearcherOptions& options, std::span<const LabelledGame> games,
                     int positions_per_point, const Jobs& jobs) {
    std::array<std::vector<Observation>, kSampledEmpties.size()> by_point;
    jobs.run_step("calibrating", static_cast<int>(by_point.size()), [&](int point) {
        by_point[point] =
            observe(kSampledEmpties[point], options, games, positions_per_point, jobs);
    });
    std::vector<Observation> all;
    for (const auto& part : by_point) all.insert(all.end(), part.begin(), part.end());
    return {.midgame = regress(all, false), .endgame = regress(all, true)};
}

}  // namespace outflank::train
