// Compiled once for each CPU path. The forward pass is eval/evaluate.hpp's in real numbers.
#include <algorithm>
#include <cstring>

#include "eval/inputs.hpp"
#include "tools/train/descent.hpp"

OUTFLANK_TARGET_BEGIN

namespace {

using train::Channels;
using train::Lesson;

/// Huber's loss: an error beyond this pulls no harder.
constexpr float kLargestPull = 12.0F / train::kDiscsPerValue;
constexpr float kRealCeiling = kChannelCeiling / train::kStepsPerChannel;
constexpr float kRealCellLimit = kLargestCellWeight / train::kStepsPerChannel;
constexpr int kFloatsPerCacheLine = 16;

/// A number for each channel, in vector registers.
class Reals {
public:
    Reals() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): only a change of representation
    OUTFLANK_INLINE Reals(const Channels& channels) {
        each([&](int i) { std::memcpy(&parts_[i], &channels[kWidth * i], sizeof(Vector)); });
    }

    OUTFLANK_INLINE void store(Channels& channels) const {
        each([&](int i) { std::memcpy(&channels[kWidth * i], &parts_[i], sizeof(Vector)); });
    }
    OUTFLANK_INLINE void add_to(Channels& channels) const { (*this + channels).store(channels); }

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

    /// Between `-limit` and `limit`.
    [[nodiscard]] OUTFLANK_INLINE Reals within(float limit) const {
        Reals result;
        each([&](int i) {
            const Vector above = parts_[i] > -limit ? parts_[i] : Vector{} - limit;
            result.parts_[i] = above < limit ? above : Vector{} + limit;
        });
        return result;
    }

    /// In the same order on every path.
    [[nodiscard]] OUTFLANK_INLINE float total() const {
        Channels values{};
        store(values);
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

OUTFLANK_INLINE void prefetch_cell(const Channels& cell) {
    for (int i = 0; i < kChannels; i += kFloatsPerCacheLine) __builtin_prefetch(&cell[i]);
}

void look_up_cells(Board board, std::span<const Folding::Row> rows, Lesson& lesson) {
    const Node node{board};
    const NetworkInputs inputs{node, legal_moves(board)};
    for (int input = 0; input < kInputCount; ++input) {
        const Folding::Row& row = rows[inputs.slot(input)];
        for (int corner = 0; corner < kCornerCount; ++corner) {
            lesson.cells[input][corner] = row[kFacingCell[input][corner]];
        }
    }
}

/// Meanwhile the next lesson's cells are on their way from memory.
OUTFLANK_INLINE Reals corner_sum(const train::CellTable& table, const Lesson& lesson,
                                 const Lesson& next, int corner) {
    Reals sum;
    for (int input = 0; input < kInputCount; ++input) {
        sum = sum + table.cells[lesson.cells[input][corner]];
        prefetch_cell(table.cells[next.cells[input][corner]]);
    }
    return sum;
}

void assess_one(const train::StageInTraining& stage, train::HeadInTraining& head, Score label,
                Lesson& lesson, const Lesson& next) {
    std::array<Reals, kCornerCount> channels;
    Reals plain;
    Reals squares;
    for (int corner = 0; corner < kCornerCount; ++corner) {
        Reals sum = corner_sum(stage.own, lesson, next, corner) + head.weights.bias;
        if (stage.shared() != nullptr)
            sum = sum + corner_sum(*stage.shared(), lesson, next, corner);
        channels[corner] = sum;
        plain = plain + sum;
        squares = squares + sum.clipped(kRealCeiling) * sum.clipped(kRealCeiling);
    }
    const float value =
        (plain * head.weights.linear + squares * head.weights.square).total() + head.weights.offset;
    const float target = static_cast<float>(in_discs(label)) / train::kDiscsPerValue;
    const float pull = std::clamp(value - target, -kLargestPull, kLargestPull);

    (plain * pull).add_to(head.gradient.linear);
    (squares * pull).add_to(head.gradient.square);
    head.gradient.offset += pull;
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Reals slope =
            (channels[corner].clipped(0) * head.weights.square * 2 + head.weights.linear) * pull;
        slope.add_to(head.gradient.bias);
        (slope * slope).add_to(head.gradient_squares);
        (slope * stage.scales()).store(lesson.slopes[corner]);
    }
}

}  // namespace

void assess(train::StageInTraining& stage, std::span<const train::Sample> samples,
            std::span<Lesson> lessons, float pace) {
    train::HeadInTraining& head = stage.heads[samples.front().head];
    const std::span<const Folding::Row> rows = folding().rows;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        look_up_cells(samples[i].board, rows, lessons[i]);
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const Lesson& next = lessons[std::min(i + 1, samples.size() - 1)];
        assess_one(stage, head, samples[i].label, lessons[i], next);
        head.count_sample(pace);
    }
}

void correct(train::CellTable& table, train::InputRange inputs, std::span<const Lesson> lessons,
             float step) {
    // Far enough for a lesson's cells to arrive, once the lesson itself has.
    constexpr std::size_t kLookAhead = 2;
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        const Lesson& lesson = lessons[i];
        const Lesson& soon = lessons[std::min(i + kLookAhead, lessons.size() - 1)];
        const Lesson& later = lessons[std::min(i + 2 * kLookAhead, lessons.size() - 1)];
        __builtin_prefetch(&later.cells[inputs.first]);
        __builtin_prefetch(&later.cells[inputs.end - 1].back());
        for (int corner = 0; corner < kCornerCount; ++corner) {
            prefetch_cell(soon.slopes[corner]);
            const Reals change = Reals{lesson.slopes[corner]} * -step;
            for (int input = inputs.first; input < inputs.end; ++input) {
                const std::int32_t cell = lesson.cells[input][corner];
                (change * table.rates[cell]).add_to(table.cells[cell]);
                prefetch_cell(table.cells[soon.cells[input][corner]]);
            }
        }
    }
}

void confine(train::StageInTraining& stage) {
    for (std::size_t i = 0; i < stage.own.cells.size(); ++i) {
        const Reals shared = stage.shared() != nullptr ? stage.shared()->cells[i] : Reals{};
        Channels& own = stage.own.cells[i];
        ((shared + own).within(kRealCellLimit) + shared * -1).store(own);
    }
}

OUTFLANK_TARGET_END
