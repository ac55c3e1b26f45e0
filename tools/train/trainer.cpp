#include "tools/train/trainer.hpp"

#include <algorithm>

#include "tools/train/cell_lookup.hpp"

namespace outflank::train {
namespace {

/// Of a step, the part that a stage's relatives take with it.
constexpr float kSharedPart = 0.5F;
constexpr std::size_t kSamplesForRates = 500'000;
constexpr std::size_t kStepsPerConfinement = 512;

/// The images of each shape, the quadrants, and the images of each core.
constexpr auto kSourceRanges = [] {
    std::array<SourceRange, std::ranges::max(kCoreOfShape) + 2> ranges{};
    const auto extend = [](SourceRange& range, int source) {
        range = {range.end == 0 ? source : range.first, source + 1};
    };
    for (int input = 0, next_core = kInputCount; input < kPatternCount; ++input) {
        const int shape = kPatterns[input].shape;
        extend(ranges[shape], input);
        if (kCoreOfShape[shape] >= 0) extend(ranges[kCoreOfShape[shape]], next_core++);
    }
    ranges.back() = {kPatternCount, kInputCount};
    return ranges;
}();

bool is_for_earlier_head(const Sample& a, const Sample& b) {
    return a.stage != b.stage ? a.stage < b.stage : a.head < b.head;
}

std::size_t samples_before(int stage, std::span<const Sample> sorted) {
    const auto is_before = [stage](const Sample& sample) { return sample.stage < stage; };
    return std::partition_point(sorted.begin(), sorted.end(), is_before) - sorted.begin();
}

void count_cells(Board board, std::span<float> counts) {
    CellsOfSample cells;
    scalar::look_up_cells(board, folding(), cells);
    for (const auto& by_corner : cells) {
        for (const int cell : by_corner) ++counts[cell];
    }
}

}  // namespace

Trainer::Trainer(const WeightsFile& start, float rate, std::uint64_t seed, Cpu cpu,
                 const Jobs& jobs)
    : rate_{rate}, descent_{descent_for(cpu)}, jobs_{jobs}, lessons_(kMinibatch) {
    const int count = static_cast<int>(start.stages.size());
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && start.stages[end].is_branch) ++end;
        CellTable* shared = nullptr;
        if (end - first > 1) {
            shared = shared_tables_.emplace_back(std::make_unique<CellTable>()).get();
            audiences_.push_back({shared, first, end, kSharedPart});
        }
        for (int i = first; i < end; ++i) {
            // Relatives get the same noise, so that a new channel means the same in them all.
            stages_.push_back(
                std::make_unique<StageInTraining>(start.stages[i], shared, Random(seed, first)));
            audiences_.push_back(
                {&stages_.back()->own, i, i + 1, shared != nullptr ? 1 - kSharedPart : 1});
        }
    }
}

void Trainer::set_rates(std::span<const Sample> samples) {
    samples = samples.first(std::min(samples.size(), kSamplesForRates));
    const float minibatches = std::max(static_cast<float>(samples.size()) / kMinibatch, 1.0F);
    jobs_.run(static_cast<int>(audiences_.size()), [&](int index) {
        const Audience& audience = audiences_[index];
        std::vector<float> counts(audience.table->cells.size());
        for (const Sample& sample : samples) {
            if (sample.stage < audience.first_stage || sample.stage >= audience.end_stage) continue;
            count_cells(sample.board, counts);
        }
        // A common cell takes the mean of a minibatch's steps, since their sum would overshoot.
        std::transform(counts.begin(), counts.end(), audience.table->rates.begin(),
                       [&](float count) { return audience.share / (1 + count / minibatches); });
    });
}

void Trainer::learn(std::span<Sample> samples, float pace) {
    std::stable_sort(samples.begin(), samples.end(), is_for_earlier_head);
    assess(samples, pace);
    correct(samples, pace);
    for (int i = 0; i < std::ssize(stages_); ++i) {
        stages_[i]->update_scales(samples_before(i + 1, samples) - samples_before(i, samples));
    }
    if (++steps_ % kStepsPerConfinement == 0) confine();
}

void Trainer::round_into(WeightsFile& weights) {
    confine();
    jobs_.run(static_cast<int>(stages_.size()),
              [&](int i) { stages_[i]->round_into(weights.stages[i]); });
}

void Trainer::assess(std::span<const Sample> sorted, float pace) {
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        if (i == 0 || is_for_earlier_head(sorted[i - 1], sorted[i])) starts.push_back(i);
    }
    const int heads = static_cast<int>(starts.size());
    starts.push_back(sorted.size());
    jobs_.run(heads, [&](int head) {
        const std::size_t first = starts[head];
        const std::size_t count = starts[head + 1] - first;
        descent_.assess(*stages_[sorted[first].stage], sorted.subspan(first, count),
                        std::span{lessons_}.subspan(first, count), pace);
    });
}

void Trainer::correct(std::span<const Sample> sorted, float pace) {
    jobs_.run(static_cast<int>(audiences_.size() * kSourceRanges.size()), [&](int job) {
        const Audience& audience = audiences_[job % audiences_.size()];
        const std::size_t first = samples_before(audience.first_stage, sorted);
        const std::size_t end = samples_before(audience.end_stage, sorted);
        descent_.correct(*audience.table, kSourceRanges[job / audiences_.size()],
                         std::span{lessons_}.subspan(first, end - first), rate_ * pace);
    });
}

void Trainer::confine() {
    jobs_.run(static_cast<int>(stages_.size()), [&](int i) { descent_.confine(*stages_[i]); });
}

}  // namespace outflank::train
