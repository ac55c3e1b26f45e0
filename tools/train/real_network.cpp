#include "tools/train/real_network.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace outflank::train {
namespace {

// What a weight of 1 is in a `Head`.
constexpr float kStepsPerOffset = kDiscsPerValue * kUnitsPerDisc;
constexpr float kStepsPerLinear = kStepsPerOffset * (1 << Head::kShift) / kStepsPerChannel;
constexpr float kStepsPerSquare = 2 * kStepsPerLinear / kStepsPerChannel;
constexpr float kStepsPerUnitBias = Unit::kCeiling;
constexpr float kStepsPerUnitWeight =
    2 * kStepsPerUnitBias * (1 << Unit::kShift) / (kStepsPerChannel * kStepsPerChannel);
constexpr float kStepsPerUnitOutput = kStepsPerOffset * (1 << Head::kShift) / Unit::kCeiling;
/// Keeps every product of the evaluator within its type.
constexpr float kLargestHeadWeight = 1.98F;

constexpr float kHeadRate = 0.002F;
constexpr float kMeanMemory = 0.9F;
constexpr float kSquareMemory = 0.995F;
constexpr float kScaleMemory = 0.75F;
constexpr float kTinySquare = 1e-10F;

template <typename Integers>
Channels to_real(const Integers& whole, float steps) {
    Channels real{};
    for (int i = 0; i < kChannels; ++i) real[i] = static_cast<float>(whole[i]) / steps;
    return real;
}

template <typename Integers>
Integers to_whole(const Channels& real, float steps) {
    Integers whole{};
    for (int i = 0; i < kChannels; ++i) {
        whole[i] = static_cast<typename Integers::value_type>(std::lround(real[i] * steps));
    }
    return whole;
}

std::int16_t to_word(float real, float steps) {
    return static_cast<std::int16_t>(std::lround(real * steps));
}

RealHead real_head(const Head& head) {
    RealHead real{.bias = to_real(head.bias, kStepsPerChannel),
                  .linear = to_real(head.linear, kStepsPerLinear),
                  .square = to_real(head.square, kStepsPerSquare),
                  .offset = static_cast<float>(head.offset) / kStepsPerOffset};
    std::ranges::transform(head.units, real.units.begin(), [](const Unit& unit) {
        return RealUnit{to_real(unit.weights, kStepsPerUnitWeight),
                        static_cast<float>(unit.bias) / kStepsPerUnitBias,
                        static_cast<float>(unit.output) / kStepsPerUnitOutput};
    });
    return real;
}

Head whole_head(const RealHead& real) {
    Head head{.bias = to_whole<Head::PerChannel>(real.bias, kStepsPerChannel),
              .linear = to_whole<Head::PerChannel>(real.linear, kStepsPerLinear),
              .square = to_whole<Head::PerChannel>(real.square, kStepsPerSquare),
              .offset = to_word(real.offset, kStepsPerOffset)};
    std::ranges::transform(real.units, head.units.begin(), [](const RealUnit& unit) {
        return Unit{to_whole<Head::PerChannel>(unit.weights, kStepsPerUnitWeight),
                    to_word(unit.bias, kStepsPerUnitBias),
                    to_word(unit.output, kStepsPerUnitOutput)};
    });
    return head;
}

float noise(Random& random, double size) {
    return static_cast<float>((2 * random.fraction() - 1) * size);
}

bool is_silent(const Stage& stage, int channel) {
    return std::all_of(stage.heads.begin(), stage.heads.end(), [channel](const Head& head) {
        return head.linear[channel] == 0 && head.square[channel] == 0;
    });
}

}  // namespace

std::span<const std::int32_t> cores_of_cells() {
    static const std::vector<std::int32_t> all = [] {
        std::vector<std::int32_t> cores(folding().cell_count, kNoCore);
        for (int shape = 0; shape < std::ssize(kShapes); ++shape) {
            if (kCoreOfShape[shape] < 0) continue;
            for (int reading = 0; const Folding::Row& row : folding().rows_of(shape)) {
                const Folding::Row& core =
                    folding().rows_of(kCoreOfShape[shape])[reading++ % kCoreReadings];
                for (int corner = 0; corner < kCornerCount; ++corner)
                    cores[row[corner]] = core[corner];
            }
        }
        return cores;
    }();
    return all;
}

void HeadInTraining::step(float pace) {
    const std::int64_t steps = samples_ / kSamplesPerStep;
    const float rate =
        kHeadRate * pace * std::sqrt(1 - std::pow(kSquareMemory, static_cast<float>(steps)));
    const auto move = [rate](float& weight, float slope, float& mean, float& mean_square) {
        // The tiny terms keep a silent unit's means from becoming denormal, which is slow.
        mean += (slope + kTinySquare - mean) * (1 - kMeanMemory);
        mean_square += (slope * slope + kTinySquare - mean_square) * (1 - kSquareMemory);
        weight = std::clamp(weight - rate * mean / std::sqrt(mean_square), -kLargestHeadWeight,
                            kLargestHeadWeight);
    };
    for (Channels RealHead::*const part : {&RealHead::bias, &RealHead::linear, &RealHead::square}) {
        for (int i = 0; i < kChannels; ++i) {
            move((weights.*part)[i], (gradient.*part)[i], (mean_.*part)[i],
                 (mean_square_.*part)[i]);
        }
    }
    move(weights.offset, gradient.offset, mean_.offset, mean_square_.offset);
    for (int i = 0; i < kUnits; ++i) {
        RealUnit& unit = weights.units[i];
        const RealUnit& slope = gradient.units[i];
        RealUnit& mean = mean_.units[i];
        RealUnit& square = mean_square_.units[i];
        for (int j = 0; j < kChannels; ++j) {
            move(unit.weights[j], slope.weights[j], mean.weights[j], square.weights[j]);
        }
        move(unit.bias, slope.bias, mean.bias, square.bias);
        move(unit.output, slope.output, mean.output, square.output);
    }
    gradient = {};
}

StageInTraining::StageInTraining(const Stage& start, const CellTable* shared, Random random)
    : shared_{shared} {
    std::transform(start.cells.begin(), start.cells.end(), own.cells.begin(),
                   [](const Cell& cell) { return to_real(cell, kStepsPerChannel); });
    for (int i = 0; i < kHeadCount; ++i) heads[i].weights = real_head(start.heads[i]);
    std::vector<int> silent;
    for (int channel = 0; channel < kChannels; ++channel) {
        if (is_silent(start, channel)) silent.push_back(channel);
    }
    wake_channels(silent, random);
    for (int unit = 0; unit < kUnits; ++unit) {
        const auto ignores = [unit](const Head& head) { return head.units[unit].output == 0; };
        if (std::ranges::all_of(start.heads, ignores)) wake_unit(unit, random);
    }
}

void StageInTraining::wake_channels(std::span<const int> channels, Random& random) {
    for (std::size_t i = 0; i < own.cells.size(); ++i) {
        if (cores_of_cells()[i] != kNoCore) continue;
        for (const int channel : channels) own.cells[i][channel] = noise(random, 0.01);
    }
    // Heads that start alike agree on what each channel is for.
    for (const int channel : channels) {
        const float linear = noise(random, 0.1);
        const float square = noise(random, 0.3);
        for (HeadInTraining& head : heads) {
            head.weights.bias[channel] = 0.1F;
            head.weights.linear[channel] = linear;
            head.weights.square[channel] = square;
        }
    }
}

void StageInTraining::wake_unit(int unit, Random& random) {
    RealUnit fresh{.bias = 0.3F, .output = noise(random, 0.1)};
    for (float& weight : fresh.weights) weight = noise(random, 0.2);
    for (HeadInTraining& head : heads) head.weights.units[unit] = fresh;
}

void StageInTraining::update_scales(std::size_t samples) {
    if (samples == 0) return;
    gradients_counted_ += static_cast<float>(samples * kCornerCount);
    for (HeadInTraining& head : heads) {
        for (int i = 0; i < kChannels; ++i) gradient_squares_[i] += head.gradient_squares[i];
        head.gradient_squares = {};
    }
    // The mean over all channels keeps one that is nearly silent from being shaken about.
    const float mean =
        std::accumulate(gradient_squares_.begin(), gradient_squares_.end(), kTinySquare) /
        kChannels;
    for (int i = 0; i < kChannels; ++i) {
        scales_[i] = 1 / std::sqrt((gradient_squares_[i] + mean) / 2 / gradients_counted_);
        gradient_squares_[i] *= kScaleMemory;
    }
    gradients_counted_ *= kScaleMemory;
}

Channels StageInTraining::cell_at(std::size_t number) const {
    Channels sum = own.cells[number];
    for (int i = 0; i < kChannels && shared_ != nullptr; ++i) sum[i] += shared_->cells[number][i];
    return sum;
}

void StageInTraining::round_into(Stage& stage) const {
    constexpr float kLimit = kLargestCellWeight / kStepsPerChannel;
    // The cores come last. What rounding takes from one, its patterns' cells make up for.
    for (std::size_t i = own.cells.size(); i-- > 0;) {
        Channels cell = cell_at(i);
        if (const std::int32_t core = cores_of_cells()[i]; core != kNoCore) {
            const Channels exact = cell_at(core);
            const Channels rounded = to_real(stage.cells[core], kStepsPerChannel);
            for (int j = 0; j < kChannels; ++j) {
                cell[j] = std::clamp(cell[j] + exact[j] - rounded[j], -kLimit, kLimit);
            }
        }
        stage.cells[i] = to_whole<Cell>(cell, kStepsPerChannel);
    }
    for (int i = 0; i < kHeadCount; ++i) stage.heads[i] = whole_head(heads[i].weights);
}

}  // namespace outflank::train
