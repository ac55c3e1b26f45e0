// Compiled once for each CPU path. The forward pass is eval/evaluate.hpp's in real numbers.
#include <algorithm>
#include <cstring>

#include "tools/train/cell_lookup.hpp"
#include "tools/train/descent.hpp"

OUTFLANK_TARGET_BEGIN

namespace {

using train::Channels;
using train::kSourceCount;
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

    /// In the same order on every path: as eight lanes, and then those by halves.
    [[nodiscard]] OUTFLANK_INLINE float total() const {
        using Four = float __attribute__((vector_size(16)));
        Four quarters[kChannels / 4];  // NOLINT(modernize-avoid-c-arrays): as below
        std::memcpy(&quarters, &parts_, sizeof quarters);
        Four low{};
        Four high{};
        for (int i = 0; i < kChannels / 4; i += 2) {
            low += quarters[i];
            high += quarters[i + 1];
        }
        low += high;
        return (low[0] + low[2]) + (low[1] + low[3]);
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

/// Meanwhile the next lesson's cells are on their way from memory.
OUTFLANK_INLINE Reals corner_sum(const train::CellTable& table, const Lesson& lesson,
                                 const Lesson& next, int corner) {
    Reals sum;
    for (int source = 0; source < kSourceCount; ++source) {
        sum = sum + table.cells[lesson.cells[source][corner]];
        prefetch_cell(table.cells[next.cells[source][corner]]);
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
    float value =
        (plain * head.weights.linear + squares * head.weights.square).total() + head.weights.offset;
    std::array<float, kUnits> activities{};
    for (int i = 0; i < kUnits; ++i) {
        const train::RealUnit& unit = head.weights.units[i];
        activities[i] = std::clamp((squares * unit.weights).total() + unit.bias, 0.0F, 1.0F);
        value += activities[i] * unit.output;
    }
    const float target = static_cast<float>(in_discs(label)) / train::kDiscsPerValue;
    const float pull = std::clamp(value - target, -kLargestPull, kLargestPull);

    (plain * pull).add_to(head.gradient.linear);
    (squares * pull).add_to(head.gradient.square);
    head.gradient.offset += pull;
    Reals slope_of_squares = Reals{head.weights.square} * pull;
    for (int i = 0; i < kUnits; ++i) {
        const train::RealUnit& unit = head.weights.units[i];
        train::RealUnit& gradient = head.gradient.units[i];
        const float slope = activities[i] > 0 && activities[i] < 1 ? unit.output * pull : 0;
        gradient.output += activities[i] * pull;
        gradient.bias += slope;
        (squares * slope).add_to(gradient.weights);
        slope_of_squares = slope_of_squares + Reals{unit.weights} * slope;
    }
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Reals slope =
            channels[corner].clipped(0) * slope_of_squares * 2 + Reals{head.weights.linear} * pull;
        slope.add_to(head.gradient.bias);
        (slope * slope).add_to(head.gradient_squares);
        (slope * stage.scales()).store(lesson.slopes[corner]);
    }
}

}  // namespace

void assess(train::StageInTraining& stage, std::span<const train::Sample> samples,
            std::span<Lesson> lessons, float pace) {
    train::HeadInTraining& head = stage.heads[samples.front().head];
    const Folding& fold = folding();
    for (std::size_t i = 0; i < samples.size(); ++i) {
        look_up_cells(samples[i].board, fold, lessons[i].cells);
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const Lesson& next = lessons[std::min(i + 1, samples.size() - 1)];
        assess_one(stage, head, samples[i].label, lessons[i], next);
        head.count_sample(pace);
    }
}

void correct(train::CellTable& table, train::SourceRange sources, std::span<const Lesson> lessons,
             float step) {
    // Far enough for a lesson's cells to arrive, once the lesson itself has.
    constexpr std::size_t kLookAhead = 2;
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        const Lesson& lesson = lessons[i];
        const Lesson& soon = lessons[std::min(i + kLookAhead, lessons.size() - 1)];
        const Lesson& later = lessons[std::min(i + 2 * kLookAhead, lessons.size() - 1)];
        __builtin_prefetch(&later.cells[sources.first]);
        __builtin_prefetch(&later.cells[sources.end - 1].back());
        for (int corner = 0; corner < kCornerCount; ++corner) {
            prefetch_cell(soon.slopes[corner]);
            const Reals change = Reals{lesson.slopes[corner]} * -step;
            for (int source = sources.first; source < sources.end; ++source) {
                const std::int32_t cell = lesson.cells[source][corner];
                (change * table.rates[cell]).add_to(table.cells[cell]);
                prefetch_cell(table.cells[soon.cells[source][corner]]);
            }
        }
    }
}

void confine(train::StageInTraining& stage) {
    const auto shared = [&](std::size_t cell) {
        return stage.shared() != nullptr ? Reals{stage.shared()->cells[cell]} : Reals{};
    };
    // The cores come last, and have to be confined first.
    const std::span<const std::int32_t> cores = train::cores_of_cells();
    for (std::size_t i = cores.size(); i-- > 0;) {
        Channels& own = stage.own.cells[i];
        Reals others = shared(i);
        ((others + own).within(kRealCellLimit) + others * -1).store(own);
        if (cores[i] == train::kNoCore) continue;
        others = others + shared(cores[i]) + stage.own.cells[cores[i]];
        ((others + own).within(kRealCellLimit) + others * -1).store(own);
    }
}

OUTFLANK_TARGET_END
