// The parts of a network while it is being fitted: its weights as real numbers, and the
// optimiser's state.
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

struct alignas(32) Channels : std::array<float, kChannels> {};

inline constexpr std::int32_t kNoCore = -1;

/// By cell: the one of its pattern's core that is added to it.
[[nodiscard]] std::span<const std::int32_t> cores_of_cells();

/// As `Unit`, with an activity of 1 at most.
struct RealUnit {
    Channels weights;
    float bias;
    float output;
};

/// As `Head`, or the gradient of one.
struct RealHead {
    Channels bias;
    Channels linear;
    Channels square;
    float offset;
    std::array<RealUnit, kUnits> units;
};

/// A head's few weights are in every sample, so they take Adam's steps.
class HeadInTraining {
public:
    RealHead weights{};
    RealHead gradient{};
    /// Of the corners' channels in this head's samples, until the stage collects them.
    Channels gradient_squares{};

    /// After each sample's gradient is added. `pace` scales the step.
    void count_sample(float pace) {
        if (++samples_ % kSamplesPerStep == 0) step(pace);
    }

private:
    static constexpr int kSamplesPerStep = 256;

    void step(float pace);

    RealHead mean_{};
    RealHead mean_square_{};
    std::int64_t samples_ = 0;
};

/// A cell is in few samples, so it has no state: it moves by the gradient times its own rate and
/// the channel's scale.
class CellTable {
    system::Pages memory_{sizeof(Channels) * folding().cell_count};

public:
    std::span<Channels> cells = memory_.as<Channels>();
    std::vector<float> rates = std::vector<float>(cells.size());
};

/// Its cells are the sums of its own and of those that it shares with its relatives.
class StageInTraining {
public:
    /// A channel or a unit that no head listens to would never learn, so it gets noise.
    /// `shared` is null for a stage without relatives.
    StageInTraining(const Stage& start, const CellTable* shared, Random random);

    [[nodiscard]] const CellTable* shared() const { return shared_; }
    /// What gives the channels' gradients a size of about 1, going by the last few thousand.
    [[nodiscard]] const Channels& scales() const { return scales_; }

    /// After so many samples have added to the heads' `gradient_squares`.
    void update_scales(std::size_t samples);
    /// The cells must be within what six bits can hold.
    void round_into(Stage& stage) const;

    CellTable own;
    std::vector<HeadInTraining> heads = std::vector<HeadInTraining>(kHeadCount);

private:
    void wake_channels(std::span<const int> channels, Random& random);
    void wake_unit(int unit, Random& random);
    [[nodiscard]] Channels cell_at(std::size_t number) const;

    const CellTable* shared_;
    Channels scales_{};
    Channels gradient_squares_{};
    float gradients_counted_ = 0;
};

}  // namespace outflank::train
