#pragma once

#include <cstdint>
#include <memory>

#include "base/jobs.hpp"
#include "eval/guide/guide.hpp"
#include "search/searcher.hpp"

namespace outflank::train {

struct GuideRound {
    /// See `excess_of`. They are measured on samples that the fit has not seen.
    struct Excess {
        double light;
        double informed;
    };

    std::shared_ptr<const Guide> guide;
    std::size_t samples;
    Excess before;
    Excess after;
};

/// Samples the proofs of the options' guide in so many games, and fits a new guide to them. The
/// result does not depend on the number of threads.
[[nodiscard]] GuideRound train_guide(const SearcherOptions& options, int games, std::uint64_t seed,
                                     const Jobs& jobs);

}  // namespace outflank::train
