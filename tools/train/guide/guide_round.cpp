#include "tools/train/guide/guide_round.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "tools/train/guide/guide_fit.hpp"

namespace outflank::train {
namespace {

constexpr int kGamesPerSampling = 200;
/// The last of each so many batches is held out.
constexpr int kBatchesPerHeldOut = 20;

GuideRound::Excess excess_of(const Guide& guide, std::span<const ProofSample> samples) {
    return {excess_of(guide.light, GuideRole::Light, samples),
            excess_of(guide.informed, GuideRole::Informed, samples)};
}

}  // namespace

GuideRound train_guide(const SearcherOptions& options, int games, std::uint64_t seed,
                       const Jobs& jobs) {
    const int batch_count = std::max((games + kGamesPerSampling - 1) / kGamesPerSampling, 2);
    std::vector<std::vector<ProofSample>> batches(batch_count);
    jobs.run_step("sampling", batch_count, [&](int batch) {
        batches[batch] = sample_proofs(options, (games + batch) / batch_count,
                                       Random{seed, std::uint64_t{2} + batch});
    });
    std::vector<ProofSample> lessons;
    std::vector<ProofSample> held_out;
    for (int batch = 0; batch < batch_count; ++batch) {
        const bool is_held_out = (batch_count - 1 - batch) % kBatchesPerHeldOut == 0;
        std::vector<ProofSample> samples = std::move(batches[batch]);
        std::move(samples.begin(), samples.end(),
                  std::back_inserter(is_held_out ? held_out : lessons));
    }

    const std::shared_ptr<Guide> guide = Guide::untrained(options.guide->flip_rule);
    jobs.run_step("fitting", 2, [&](int net) {
        fit_guide_net(net == 0 ? guide->light : guide->informed,
                      net == 0 ? GuideRole::Light : GuideRole::Informed, lessons,
                      Random{seed, std::uint64_t{1} * net}, jobs);
    });
    return {guide, lessons.size(), excess_of(*options.guide, held_out),
            excess_of(*guide, held_out)};
}

}  // namespace outflank::train
