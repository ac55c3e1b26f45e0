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
/// Keeps every product of the evaluator within its type.
constexpr float kLargestHeadWeight = 1.98F;

constexpr float kHeadRate = 0.003F;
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

bool is_silent(const Stage& stage, int channel) {
    return std::all_of(stage.heads.begin(), stage.heads.end(), [channel](const Head& head) {
        return head.linear[channel] == 0 && head.square[channel] == 0;
    });
}

}  // namespace

void HeadInTraining::step(float pace) {
    const std::int64_t steps = samples_ / kSamplesPerStep;
    const float rate =
        kHeadRate * pace * std::sqrt(1 - std::pow(kSquareMemory, static_cast<float>(steps)));
    const auto move = [rate](float& weight, float slope, float& mean, float& mean_square) {
        mean = std::lerp(slope, mean, kMeanMemory);
        mean_square = std::lerp(slope * slope + kTinySquare, mean_square, kSquareMemory);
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
    gradient = {};
}

StageInTraining::StageInTraining(const Stage& start, const CellTable* shared, Random random)
    : shared_{shared} {
    std::transform(start.cells.begin(), start.cells.end(), own.cells.begin(),
                   [](const Cell& cell) { return to_real(cell, kStepsPerChannel); });
    for (int i = 0; i < kHeadCount; ++i) {
        const Head& head = start.heads[i];
        heads[i].weights = {.bias = to_real(head.bias, kStepsPerChannel),
                            .linear = to_real(head.linear, kStepsPerLinear),
                            .square = to_real(head.square, kStepsPerSquare),
                            .offset = static_cast<float>(head.offset) / kStepsPerOffset};
    }
    std::vector<int> silent;
    for (int channel = 0; channel < kChannels; ++channel) {
        if (is_silent(start, channel)) silent.push_back(channel);
    }
    wake(silent, random);
}

void StageInTraining::wake(std::span<const int> channels, Random& random) {
    const auto noise = [&random](double size) {
        return static_cast<float>((2 * random.fraction() - 1) * size);
    };
    for (Channels& cell : own.cells) {
        for (const int channel : channels) cell[channel] = noise(0.01);
    }
    // Heads that start alike agree on what each channel is for.
    for (const int channel : channels) {
        const float linear = noise(0.1);
        const float square = noise(0.3);
        for (HeadInTraining& head : heads) {
            head.weights.bias[channel] = 0.1F;
            head.weights.linear[channel] = linear;
            head.weights.square[channel] = square;
        }
    }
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

void StageInTraining::round_into(Stage& stage) const {
    for (std::size_t i = 0; i < own.cells.size(); ++i) {
        Channels sum = own.cells[i];
        for (int channel = 0; channel < kChannels && shared_ != nullptr; ++channel) {
            sum[channel] += shared_->cells[i][channel];
        }
        stage.cells[i] = to_whole<Cell>(sum, kStepsPerChannel);
    }
    for (int i = 0; i < kHeadCount; ++i) {
        const RealHead& head = heads[i].weights;
        stage.heads[i] = {
            .bias = to_whole<Head::PerChannel>(head.bias, kStepsPerChannel),
            .linear = to_whole<Head::PerChannel>(head.linear, kStepsPerLinear),
            .square = to_whole<Head::PerChannel>(head.square, kStepsPerSquare),
            .offset = static_cast<std::int16_t>(std::lround(head.offset * kStepsPerOffset))};
    }
}

}  // namespace outflank::train
