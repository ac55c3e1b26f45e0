#include "tools/train/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "eval/inputs.hpp"

namespace outflank::train {
namespace {

// What a weight of 1 is in a `Head`.
constexpr float kStepsPerOffset = kDiscsPerValue * kUnitsPerDisc;
constexpr float kStepsPerLinear = kStepsPerOffset * (1 << Head::kShift) / kStepsPerChannel;
constexpr float kStepsPerSquare = 2 * kStepsPerLinear / kStepsPerChannel;
/// Keeps every product of the evaluator within its type.
constexpr float kLargestHeadWeight = 1.98F;
constexpr float kLargestRealCellWeight = kLargestCellWeight / kStepsPerChannel;

constexpr float kHeadRate = 0.003F;
constexpr float kMeanMemory = 0.9F;
constexpr float kSquareMemory = 0.995F;
constexpr float kTinySquare = 1e-10F;

/// A cell in a larger share of the samples than this is slowed.
constexpr float kCommonShare = 0.001F;
constexpr std::size_t kSamplesForRates = 300'000;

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

Trainer::Trainer(const Network& start, Random& random)
    : heads(kHeadCount), memory_{sizeof(Channels) * start.cells.size()} {
    cells = memory_.as<Channels>();
    for (const Folding::Row& row : folding().rows) slots.push_back({.cells = row, .rate = 1});
    if (start.heads == Network{}.heads) {
        randomise(random);
        return;
    }
    std::transform(start.cells.begin(), start.cells.end(), cells.begin(),
                   [](const Cell& cell) { return to_real(cell, kStepsPerChannel); });
    for (int i = 0; i < kHeadCount; ++i) {
        const Head& head = start.heads[i];
        heads[i].weights = {.bias = to_real(head.bias, kStepsPerChannel),
                            .linear = to_real(head.linear, kStepsPerLinear),
                            .square = to_real(head.square, kStepsPerSquare),
                            .offset = static_cast<float>(head.offset) / kStepsPerOffset};
    }
}

void Trainer::randomise(Random& random) {
    const auto noise = [&random](double size) {
        Channels values{};
        for (float& value : values) value = static_cast<float>((2 * random.fraction() - 1) * size);
        return values;
    };
    for (Channels& cell : cells) cell = noise(0.01);
    // Heads that start alike agree on what each channel is for.
    RealHead common{.linear = noise(0.1), .square = noise(0.3)};
    common.bias.fill(0.1F);
    for (HeadInTraining& head : heads) head.weights = common;
}

void Trainer::set_rates(std::span<const Sample> samples) {
    samples = samples.first(std::min(samples.size(), kSamplesForRates));
    std::vector<float> shares(cells.size());
    for (const Sample& sample : samples) {
        const scalar::Node node{sample.board};
        const scalar::NetworkInputs inputs{node, scalar::legal_moves(sample.board)};
        for (int input = 0; input < kInputCount; ++input) {
            for (const int cell : slots[inputs.slot(input)].cells) {
                shares[cell] += 1 / static_cast<float>(samples.size());
            }
        }
    }
    for (Slot& slot : slots) slot.rate = 1 / std::sqrt(1 + shares[slot.cells[0]] / kCommonShare);
}

Channels Trainer::channel_scales(float step, std::size_t samples) {
    Channels scales{};
    gradients_counted_ += static_cast<float>(samples * kCornerCount);
    if (gradients_counted_ == 0) return scales;
    // The mean over all channels keeps one that is nearly silent from being shaken about.
    const float mean =
        std::accumulate(gradient_squares.begin(), gradient_squares.end(), kTinySquare) / kChannels;
    for (int i = 0; i < kChannels; ++i) {
        scales[i] = step / std::sqrt((gradient_squares[i] + mean) / 2 / gradients_counted_);
        gradient_squares[i] /= 2;
    }
    gradients_counted_ /= 2;
    return scales;
}

void Trainer::confine_cells() {
    for (Channels& cell : cells) {
        for (float& weight : cell) {
            weight = std::min(std::max(weight, -kLargestRealCellWeight), kLargestRealCellWeight);
        }
    }
}

Network Trainer::rounded() const {
    Network network;
    for (const Channels& cell : cells) {
        network.cells.push_back(to_whole<Cell>(cell, kStepsPerChannel));
    }
    for (int i = 0; i < kHeadCount; ++i) {
        const RealHead& head = heads[i].weights;
        network.heads[i] = {
            .bias = to_whole<Head::PerChannel>(head.bias, kStepsPerChannel),
            .linear = to_whole<Head::PerChannel>(head.linear, kStepsPerLinear),
            .square = to_whole<Head::PerChannel>(head.square, kStepsPerSquare),
            .offset = static_cast<std::int16_t>(std::lround(head.offset * kStepsPerOffset))};
    }
    return network;
}

}  // namespace outflank::train
