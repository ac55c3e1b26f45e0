#include "tools/train/fit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/random.hpp"
#include "eval/evaluate.hpp"
#include "eval/folding.hpp"

namespace outflank::train {
namespace {

constexpr std::size_t kGamesPerHeldOut = 50;

/// One descent over the positions in and near a stage.
struct Descent {
    /// Empties beyond the stage on each side: neighbours are alike, and data is scarce.
    int overlap;
    int epochs;
    /// The step of a rare weight. It is small, so that such a weight stays near where it started.
    float rate;
    /// The most that a common weight's steps add up to in an epoch.
    float travel;
};
constexpr Descent kBothParities{.overlap = 4, .epochs = 2, .rate = 0.008F, .travel = 60};
constexpr Descent kOneParity{.overlap = 2, .epochs = 1, .rate = 0.003F, .travel = 30};

struct Sample {
    Board board;
    float label;
};

/// The parameters whose sum is a board's value.
using Features = std::array<std::int32_t, kPatternCount + 3>;

Features features_of(Board board) {
    const std::vector<std::int32_t>& parameter_of_slot = folding().parameter_of_slot;
    Features features;
    std::size_t next = 0;
    scalar::for_each_slot(scalar::Node{board}, scalar::legal_moves(board),
                          [&](std::ptrdiff_t slot) { features[next++] = parameter_of_slot[slot]; });
    return features;
}

/// One phase's parameters, in `Score` units.
class PhaseModel {
public:
    /// Starts between two sets of stored parameters.
    PhaseModel(std::span<const std::int16_t> first, std::span<const std::int16_t> second) {
        for (std::size_t i = 0; i < first.size(); ++i) {
            parameters_.push_back({.value = static_cast<float>(first[i] + second[i]) / 2});
        }
    }

    [[nodiscard]] float predict(const Features& features) const {
        float sum = 0;
        for (const int feature : features) sum += parameters_[feature].value;
        return sum;
    }

    /// Stochastic gradient descent, with steps that shrink to nothing by the end.
    void descend(std::span<Sample> samples, Descent descent, Random& random, const Jobs& jobs) {
        set_rates(samples, descent);
        const auto steps = static_cast<double>(samples.size()) * descent.epochs;
        double steps_left = steps;
        for (int epoch = 0; epoch < descent.epochs; ++epoch) {
            random.shuffle(samples);
            for (const Sample& sample : samples) {
                jobs.throw_if_stopped();
                const Features features = features_of(sample.board);
                const float pull =
                    (sample.label - predict(features)) * static_cast<float>(steps_left-- / steps);
                for (const int feature : features) {
                    parameters_[feature].value += pull * parameters_[feature].rate;
                }
            }
        }
    }

    void store(std::span<std::int16_t> out) const {
        const auto limit = static_cast<float>(kBestEstimate.count());
        std::transform(parameters_.begin(), parameters_.end(), out.begin(), [&](Parameter one) {
            return static_cast<std::int16_t>(std::lround(std::clamp(one.value, -limit, limit)));
        });
    }

private:
    struct Parameter {
        float value = 0;
        float rate = 0;
    };

    void set_rates(std::span<const Sample> samples, Descent descent) {
        // Only common weights have their rate cut, and a part of the samples shows which they are.
        constexpr std::size_t kStride = 7;
        std::vector<float> uses(parameters_.size());
        for (std::size_t i = 0; i < samples.size(); i += kStride) {
            for (const int feature : features_of(samples[i].board)) uses[feature] += kStride;
        }
        for (std::size_t i = 0; i < uses.size(); ++i) {
            parameters_[i].rate = descent.rate / (1 + uses[i] * descent.rate / descent.travel);
        }
    }

    std::vector<Parameter> parameters_;
};

bool is_near_stage(int empties, int stage, int overlap) {
    const int nearest = std::clamp(stage * kEmptiesPerStage, empties - overlap, empties + overlap);
    return phase_of(std::clamp(nearest, 0, kSquareCount)) / 2 == stage;
}

double fit_stage(WeightsFile& weights, int stage, std::span<const LabelledGame> games,
                 Random random, const Jobs& jobs) {
    std::vector<Sample> samples;
    std::vector<Sample> held_out;
    for (std::size_t i = 0; i < games.size(); ++i) {
        const bool is_held_out = i % kGamesPerHeldOut == 0;
        games[i].replay([&](const Position& position, Score label) {
            if (is_near_stage(position.empties(), stage, is_held_out ? 0 : kBothParities.overlap)) {
                (is_held_out ? held_out : samples)
                    .push_back({position.board(), static_cast<float>(label.count())});
            }
        });
    }
    const auto stored = [&](int parity) {
        const std::size_t size = folding().parameter_count;
        return std::span{weights.parameters}.subspan((2 * stage + parity) * size, size);
    };
    PhaseModel shared{stored(0), stored(1)};
    shared.descend(samples, kBothParities, random, jobs);

    double error = 0;
    for (const int parity : {0, 1}) {
        const auto belongs = [&](const Sample& sample) {
            const int empties = sample.board.empties();
            return empties % 2 == parity && is_near_stage(empties, stage, kOneParity.overlap);
        };
        PhaseModel model = shared;
        model.descend({samples.begin(), std::partition(samples.begin(), samples.end(), belongs)},
                      kOneParity, random, jobs);
        model.store(stored(parity));
        for (const Sample& sample : held_out) {
            if (!belongs(sample)) continue;
            error += std::abs(sample.label - model.predict(features_of(sample.board)));
        }
    }
    return error / kUnitsPerDisc / static_cast<double>(std::max<std::size_t>(held_out.size(), 1));
}

}  // namespace

HeldOutErrors fit_weights(WeightsFile& weights, std::span<const LabelledGame> games,
                          std::uint64_t seed, const Jobs& jobs) {
    HeldOutErrors errors{};
    jobs.run("fitting", kStageCount, [&](int stage) {
        errors[stage] =
            fit_stage(weights, stage, games, Random{seed, std::uint64_t{1} * stage}, jobs);
    });
    return errors;
}

}  // namespace outflank::train
