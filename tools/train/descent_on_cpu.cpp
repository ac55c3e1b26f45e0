// Compiled once for each CPU path. The forward pass is eval/evaluate.hpp's in real numbers.
#include <algorithm>
#include <cstring>

#include "eval/inputs.hpp"
#include "tools/train/descent.hpp"

OUTFLANK_TARGET_BEGIN

namespace {

using train::Channels;
using train::Trainer;

/// Huber's loss: an error beyond this pulls no harder.
constexpr float kLargestPull = 12.0F / train::kDiscsPerValue;
constexpr float kRealCeiling = kChannelCeiling / train::kStepsPerChannel;
constexpr int kFloatsPerCacheLine = 16;

/// A number for each channel, in vector registers.
class Reals {
public:
    Reals() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): only a change of representation
    OUTFLANK_INLINE Reals(const Channels& channels) {
        each([&](int i) { std::memcpy(&parts_[i], &channels[kWidth * i], sizeof(Vector)); });
    }

    OUTFLANK_INLINE void add_to(Channels& channels) const {
        const Reals sum = *this + channels;
        each([&](int i) { std::memcpy(&channels[kWidth * i], &sum.parts_[i], sizeof(Vector)); });
    }

    OUTFLANK_INLINE Reals operator+(Reals other) const {
        each([&](int i) { other.parts_[i] += parts_[i]; });
        return other;
    }
    OUTFLANK_INLINE Reals operator*(Reals other) const {
        each([&](int i) { other.parts_[i] *= parts_[i]; });
        return other;
    }
    OUTFLANK_INLINE Reals operator*(float factor) const {
        Reals product;
        each([&](int i) { product.parts_[i] = parts_[i] * factor; });
        return product;
    }

    /// Those below 0 become 0, and those above the ceiling become `beyond`.
    [[nodiscard]] OUTFLANK_INLINE Reals clipped(float beyond) const {
        Reals result;
        each([&](int i) {
            const Vector positive = parts_[i] > 0 ? parts_[i] : Vector{};
            result.parts_[i] = positive < kRealCeiling ? positive : Vector{} + beyond;
        });
        return result;
    }

    /// In the same order on every path.
    [[nodiscard]] OUTFLANK_INLINE float total() const {
        Channels values{};
        add_to(values);
        float sum = 0;
        for (const float value : values) sum += value;
        return sum;
    }

private:
    using Vector = float __attribute__((vector_size(OUTFLANK_VECTOR_BYTES)));
    static constexpr std::size_t kWidth = sizeof(Vector) / sizeof(float);
    static constexpr int kParts = kChannels / kWidth;

    template <typename Action>
    OUTFLANK_INLINE static void each(Action action) {
#pragma GCC unroll 16
        for (int i = 0; i < kParts; ++i) action(i);
    }

    Vector parts_[kParts]{};  // NOLINT(modernize-avoid-c-arrays): std::array drops the attribute
};

/// A sample with its cells looked up.
struct Lesson {
    std::array<std::array<Channels*, kInputCount>, kCornerCount> cells;
    std::array<float, kInputCount> rates;
    int head;
    float label;

    void prepare(const Trainer& trainer, const train::Sample& sample) {
        const Node node{sample.board};
        const NetworkInputs inputs{node, legal_moves(sample.board)};
        for (int input = 0; input < kInputCount; ++input) {
            const Trainer::Slot& slot = trainer.slots[inputs.slot(input)];
            rates[input] = slot.rate;
            for (int corner = 0; corner < kCornerCount; ++corner) {
                cells[corner][input] = &trainer.cells[slot.cells[kFacingCell[input][corner]]];
            }
        }
        head = head_of(node.empties);
        label = static_cast<float>(in_discs(sample.label)) / train::kDiscsPerValue;
    }
};

void learn(Trainer& trainer, const Lesson& lesson, const Lesson& next,
           const train::Stride& stride) {
    train::HeadInTraining& head = trainer.heads[lesson.head];
    std::array<Reals, kCornerCount> channels;
    Reals plain;
    Reals squares;
    for (int corner = 0; corner < kCornerCount; ++corner) {
        Reals sum = head.weights.bias;
        for (int input = 0; input < kInputCount; ++input) {
            sum = sum + *lesson.cells[corner][input];
            __builtin_prefetch(next.cells[corner][input]);
        }
        channels[corner] = sum;
        plain = plain + sum;
        squares = squares + sum.clipped(kRealCeiling) * sum.clipped(kRealCeiling);
    }
    const float value =
        (plain * head.weights.linear + squares * head.weights.square).total() + head.weights.offset;
    const float pull = std::clamp(value - lesson.label, -kLargestPull, kLargestPull);

    (plain * pull).add_to(head.gradient.linear);
    (squares * pull).add_to(head.gradient.square);
    head.gradient.offset += pull;
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Reals slope =
            (channels[corner].clipped(0) * head.weights.square * 2 + head.weights.linear) * pull;
        slope.add_to(head.gradient.bias);
        (slope * slope).add_to(trainer.gradient_squares);
        const Reals step = slope * stride.scales * -1;
        for (int input = 0; input < kInputCount; ++input) {
            (step * lesson.rates[input]).add_to(*lesson.cells[corner][input]);
            __builtin_prefetch(next.cells[corner][input]->data() + kFloatsPerCacheLine);
        }
    }
    head.count_sample(stride.pace);
}

}  // namespace

void descend(Trainer& trainer, std::span<const train::Sample> samples,
             const train::Stride& stride) {
    if (samples.empty()) return;
    // Each lesson is prepared a step ahead, so that its cells can be on their way from memory.
    std::array<Lesson, 2> lessons{};
    lessons[0].prepare(trainer, samples.front());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        Lesson& next = lessons[(i + 1) % 2];
        next.prepare(trainer, samples[(i + 1) % samples.size()]);
        learn(trainer, lessons[i % 2], next, stride);
    }
}

OUTFLANK_TARGET_END
