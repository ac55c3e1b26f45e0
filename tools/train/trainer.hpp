#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/jobs.hpp"
#include "tools/train/descent.hpp"

namespace outflank::train {

/// Gradient descent on all stages at once, a minibatch at a time. The threads first share out the
/// heads and then the patterns' cells. So each weight has one writer, which takes the samples in
/// their order, and the result does not depend on the number of threads.
class Trainer {
public:
    static constexpr std::size_t kMinibatch = 2048;

    /// `rate` is a rare cell's step at full pace.
    Trainer(const WeightsFile& start, float rate, std::uint64_t seed, Cpu cpu, const Jobs& jobs);

    /// Slows the cells that are common in such samples, since a minibatch moves them many times.
    void set_rates(std::span<const Sample> samples);
    /// One step, for at most `kMinibatch` samples, which it sorts. `pace` is 1 at most.
    void learn(std::span<Sample> samples, float pace);
    /// `weights` have the stages that the start had.
    void round_into(WeightsFile& weights);

private:
    /// A table, and the stages whose samples move it.
    struct Audience {
        CellTable* table;
        int first_stage;
        int end_stage;
        /// Its part of each step.
        float share;
    };

    void assess(std::span<const Sample> sorted, float pace);
    void correct(std::span<const Sample> sorted, float pace);
    void confine();

    float rate_;
    Descent descent_;
    const Jobs& jobs_;
    std::vector<std::unique_ptr<CellTable>> shared_tables_;
    std::vector<std::unique_ptr<StageInTraining>> stages_;
    std::vector<Audience> audiences_;
    std::vector<Lesson> lessons_;
    std::size_t steps_ = 0;
};

}  // namespace outflank::train
