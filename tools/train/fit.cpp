#include "tools/train/fit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "eval/evaluate.hpp"
#include "tools/train/descent.hpp"

namespace outflank::train {
namespace {

constexpr std::size_t kGamesPerHeldOut = 50;
/// So many files are shuffled together.
constexpr std::size_t kBatchesAtOnce = 32;
constexpr std::size_t kSamplesPerStride = 2048;
constexpr std::size_t kStridesPerConfinement = 64;
/// The steps grow over this share of a fit, and then shrink to nothing.
constexpr double kWarmUpShare = 0.01;
/// A network also learns from so many empties beyond its stage, which are much like its own.
constexpr int kStageOverlap = 3;

/// Searches seldom evaluate the last few moves, and the first few are easy to learn.
double share_of_samples(int empties) {
    if (empties < 8) return 0.25;
    return empties < 44 ? 1 : 0.5;
}

std::vector<Sample> samples_for(int stage, std::span<const std::filesystem::path> batches,
                                Random& random) {
    std::vector<Sample> samples;
    const auto consider = [&](const Position& position, Score label) {
        const int empties = position.empties();
        const bool is_near = stage_of(empties - kStageOverlap) == stage ||
                             stage_of(empties + kStageOverlap) == stage;
        if (is_near && random.fraction() < share_of_samples(empties)) {
            samples.push_back({position.board(), label});
        }
    };
    for (const std::filesystem::path& batch : batches) {
        const std::vector<LabelledGame> games = read_games(batch);
        for (std::size_t i = 0; i < games.size(); ++i) {
            if (i % kGamesPerHeldOut != 0) games[i].replay(consider);
        }
    }
    random.shuffle(std::span{samples});
    return samples;
}

/// One network's fit, from the first sample to the last.
class Course {
public:
    Course(const Network& start, const FitSettings& settings, Random& random)
        : trainer_{start, random}, settings_{settings} {}

    /// The samples make up the course from the share `from` of it to the share `to`.
    void study(std::span<const Sample> samples, double from, double to, const Jobs& jobs) {
        if (from == 0) trainer_.set_rates(samples);
        for (std::size_t first = 0; first < samples.size(); first += kSamplesPerStride) {
            jobs.throw_if_stopped();
            const std::size_t count = std::min(kSamplesPerStride, samples.size() - first);
            const double done = std::lerp(
                from, to, static_cast<double>(first + count) / static_cast<double>(samples.size()));
            const double pace = std::min(done / kWarmUpShare, 1 - done);
            const auto step = static_cast<float>(settings_.rate * pace);
            descend_(trainer_, samples.subspan(first, count),
                     {trainer_.channel_scales(step, last_count_), static_cast<float>(pace)});
            last_count_ = count;
            if (++strides_ % kStridesPerConfinement == 0) trainer_.confine_cells();
        }
    }

    [[nodiscard]] Network finish() {
        trainer_.confine_cells();
        return trainer_.rounded();
    }

private:
    Trainer trainer_;
    const FitSettings& settings_;
    Descent descend_ = descent_for(settings_.cpu);
    std::size_t last_count_ = 0;
    std::size_t strides_ = 0;
};

}  // namespace

void fit_weights(WeightsFile& weights, std::span<const std::filesystem::path> batches,
                 const FitSettings& settings, const Jobs& jobs) {
    std::vector<std::filesystem::path> order;
    Random shuffler{settings.seed};
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        order.insert(order.end(), batches.begin(), batches.end());
        shuffler.shuffle(std::span{order}.last(batches.size()));
    }
    const auto share = [&](std::size_t done) {
        return static_cast<double>(done) / static_cast<double>(order.size());
    };
    const std::size_t at_once = std::min(kBatchesAtOnce, batches.size());

    StepProgress progress{jobs, "fitting", kStageCount * static_cast<int>(order.size())};
    jobs.run(kStageCount, [&](int stage) {
        Random random{settings.seed, std::uint64_t{1} + stage};
        Course course{weights.networks[stage], settings, random};
        for (std::size_t first = 0; first < order.size(); first += at_once) {
            const std::size_t count = std::min(at_once, order.size() - first);
            course.study(samples_for(stage, std::span{order}.subspan(first, count), random),
                         share(first), share(first + count), jobs);
            progress.advance(static_cast<int>(count));
        }
        weights.networks[stage] = course.finish();
    });
}

std::vector<LabelledGame> held_out_games(const std::filesystem::path& batch) {
    std::vector<LabelledGame> games = read_games(batch);
    std::vector<LabelledGame> held_out;
    for (std::size_t i = 0; i < games.size(); i += kGamesPerHeldOut) {
        held_out.push_back(std::move(games[i]));
    }
    return held_out;
}

ErrorsByPhase measure_errors(const Weights& weights, std::span<const LabelledGame> games) {
    ErrorsByPhase errors{};
    ErrorsByPhase counts{};
    for (const LabelledGame& game : games) {
        game.replay([&](const Position& position, Score label) {
            const Board board = position.board();
            const Score value =
                scalar::evaluate(weights, scalar::Node{board}, scalar::legal_moves(board));
            const std::size_t phase =
                std::min<std::size_t>(board.empties() / kEmptiesPerPhase, errors.size() - 1);
            errors[phase] += (std::abs(in_discs(value - label)) - errors[phase]) / ++counts[phase];
        });
    }
    return errors;
}

}  // namespace outflank::train
