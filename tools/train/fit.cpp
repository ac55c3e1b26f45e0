#include "tools/train/fit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "eval/evaluate.hpp"
#include "tools/train/trainer.hpp"

namespace outflank::train {
namespace {

constexpr std::size_t kGamesPerHeldOut = 50;
/// So many files are shuffled together.
constexpr std::size_t kBatchesAtOnce = 32;
/// The steps grow over this share of a fit, and then shrink to nothing.
constexpr double kWarmUpShare = 0.01;
/// A stage also learns from so many empties beyond its own, which are much alike, unless the stage
/// there is a relative.
constexpr int kStageOverlap = 3;

/// Searches seldom evaluate the last few moves, and the first few are easy to learn.
double share_of_samples(int empties) {
    if (empties < 8) return 0.25;
    return empties < 44 ? 1 : 0.5;
}

/// By empties: the stages that learn from such a position.
using Pupils = std::array<std::vector<std::uint8_t>, kSquareCount + 1>;

Pupils pupils_in(const WeightsFile& weights) {
    Pupils pupils;
    for (int empties = 0; empties <= kSquareCount; ++empties) {
        const int stage = weights.stage_of(empties);
        const auto add = [&](int pupil) {
            pupils[empties].push_back(static_cast<std::uint8_t>(pupil));
        };
        add(stage);
        if (weights.stage_of(empties - kStageOverlap) < stage && !weights.stages[stage].is_branch) {
            add(stage - 1);
        }
        if (weights.stage_of(empties + kStageOverlap) > stage &&
            !weights.stages[stage + 1].is_branch) {
            add(stage + 1);
        }
    }
    return pupils;
}

std::vector<Sample> samples_in(const std::filesystem::path& batch, const Pupils& pupils,
                               Random random) {
    std::vector<Sample> samples;
    const auto consider = [&](const Position& position, Score label) {
        const int empties = position.empties();
        if (random.fraction() >= share_of_samples(empties)) return;
        const auto head = static_cast<std::uint8_t>(head_of(empties));
        for (const std::uint8_t stage : pupils[empties]) {
            samples.push_back({position.board(), label, stage, head});
        }
    };
    const std::vector<LabelledGame> games = read_games(batch);
    for (std::size_t i = 0; i < games.size(); ++i) {
        if (i % kGamesPerHeldOut != 0) games[i].replay(consider);
    }
    return samples;
}

std::vector<Sample> shuffled_samples(std::span<const std::filesystem::path> batches,
                                     const Pupils& pupils, Random& random, const Jobs& jobs) {
    const std::uint64_t seed = random.bits();
    std::vector<std::vector<Sample>> parts(batches.size());
    jobs.run(static_cast<int>(batches.size()),
             [&](int i) { parts[i] = samples_in(batches[i], pupils, Random(seed, i)); });
    std::vector<Sample> samples;
    for (const auto& part : parts) samples.insert(samples.end(), part.begin(), part.end());
    random.shuffle(std::span{samples});
    return samples;
}

/// The samples make up the fit from the share `from` of it to the share `to`.
void study(Trainer& trainer, std::span<Sample> samples, double from, double to) {
    const auto total = static_cast<double>(samples.size());
    for (std::size_t first = 0; first < samples.size(); first += Trainer::kMinibatch) {
        const std::size_t count = std::min(Trainer::kMinibatch, samples.size() - first);
        const double done = std::lerp(from, to, static_cast<double>(2 * first + count) / 2 / total);
        const double pace = std::min(done / kWarmUpShare, 1 - done);
        trainer.learn(samples.subspan(first, count), static_cast<float>(pace));
    }
}

}  // namespace

void fit_weights(WeightsFile& weights, std::span<const std::filesystem::path> batches,
                 const FitSettings& settings, const Jobs& jobs) {
    std::vector<std::filesystem::path> order;
    Random random{settings.seed};
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        order.insert(order.end(), batches.begin(), batches.end());
        random.shuffle(std::span{order}.last(batches.size()));
    }
    const auto share = [&](std::size_t done) {
        return static_cast<double>(done) / static_cast<double>(order.size());
    };
    const std::size_t at_once = std::min(kBatchesAtOnce, batches.size());

    StepProgress progress{jobs, "fitting", static_cast<int>(order.size())};
    const Pupils pupils = pupils_in(weights);
    Trainer trainer{weights, static_cast<float>(settings.rate), random.bits(), settings.cpu, jobs};
    for (std::size_t first = 0; first < order.size(); first += at_once) {
        const std::size_t count = std::min(at_once, order.size() - first);
        std::vector<Sample> samples =
            shuffled_samples(std::span{order}.subspan(first, count), pupils, random, jobs);
        if (first == 0) trainer.set_rates(samples);
        study(trainer, samples, share(first), share(first + count));
        progress.advance(static_cast<int>(count));
    }
    trainer.round_into(weights);
}

void clear_faint_cells(WeightsFile& weights) {
    const auto is_faint = [](const Cell& cell) {
        return std::ranges::all_of(cell, [](int weight) { return std::abs(weight) <= 1; });
    };
    for (Stage& stage : weights.stages) std::ranges::replace_if(stage.cells, is_faint, Cell{});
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
