// One network while it is being fitted: its weights as real numbers, and the optimiser's state.
//
// Here a channel is clipped at about 1, and a value of 1 is `kDiscsPerValue`.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "base/system/pages.hpp"
#include "eval/folding.hpp"
#include "eval/weights_file.hpp"

namespace outflank::train {

inline constexpr int kDiscsPerValue = 16;
inline constexpr float kStepsPerChannel = 128;

struct Sample {
    Board board;
    Score label;
};

struct alignas(32) Channels : std::array<float, kChannels> {};

/// As `Head`, or the gradient of one.
struct RealHead {
    Channels bias;
    Channels linear;
    Channels square;
    float offset;
};

/// A head's few weights are in every sample, so they take Adam's steps, a batch at a time.
class HeadInTraining {
public:
    RealHead weights{};
    RealHead gradient{};

    /// After each sample's gradient is added. `pace` scales the step.
    void count_sample(float pace) {
        if (++samples_ % kSamplesPerStep == 0) step(pace);
    }

private:
    static constexpr int kSamplesPerStep = 128;

    void step(float pace);

    RealHead mean_{};
    RealHead mean_square_{};
    std::int64_t samples_ = 0;
};

/// A cell is in few samples, so it moves at once, by the gradient times its slot's `rate` and the
/// channel's scale.
class Trainer {
public:
    struct Slot {
        Folding::Row cells;
        float rate;
    };

    /// A blank network gets random weights, without which its channels would all learn alike.
    Trainer(const Network& start, Random& random);

    /// Slows the cells that are common in these samples, since they take so many more steps.
    void set_rates(std::span<const Sample> samples);
    /// What gives the channels' gradients a size of about `step`, going by the last few thousand.
    /// `samples` have added to `gradient_squares` since the last call.
    [[nodiscard]] Channels channel_scales(float step, std::size_t samples);
    /// Brings the cells back to what six bits can hold.
    void confine_cells();

    [[nodiscard]] Network rounded() const;

    Channels gradient_squares{};
    std::span<Channels> cells;
    std::vector<Slot> slots;
    std::vector<HeadInTraining> heads;

private:
    void randomise(Random& random);

    system::Pages memory_;
    float gradients_counted_ = 0;
};

}  // namespace outflank::train
