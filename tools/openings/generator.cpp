#include "tools/openings/generator.hpp"

#include <atomic>
#include <future>

#include <fmt/core.h>

#include "base/random.hpp"
#include "engine/symmetry.hpp"

namespace outflank::openings {
namespace {

/// So many failures in a row are taken to mean that nothing is left.
constexpr int kFruitlessCandidates = 20'000;
constexpr std::size_t kCandidatesPerThread = 16;
constexpr Mebibytes kHashPerThread{8};

std::uint64_t identity_of(const Game& game) {
    return canonical(game.position().board()).hash();
}

}  // namespace

Generator::Generator(const OpeningRecipe& recipe, SearcherOptions options) : recipe_{recipe} {
    options.hash = kHashPerThread;
    const int threads = std::exchange(options.threads, 1);
    for (int thread = 0; thread < threads; ++thread) searchers_.emplace_back(options);
}

std::optional<Opening> Generator::next(const std::stop_token& stop) {
    for (int attempt = 0; attempt < kFruitlessCandidates; ++attempt) {
        if (judged_.empty()) judge_batch(stop);
        if (stop.stop_requested()) return std::nullopt;
        std::optional<Opening> opening = std::move(judged_.front());
        judged_.pop_front();
        if (opening && taken_.insert(identity_of(opening->game)).second) return opening;
    }
    throw Error{fmt::format("found only {} distinct positions of {} discs that score from {} to {}",
                            taken_.size(), recipe_.discs, recipe_.lowest_score,
                            recipe_.highest_score)};
}

void Generator::judge_batch(const std::stop_token& stop) {
    judged_.resize(kCandidatesPerThread * searchers_.size());
    std::atomic<std::size_t> next_slot = 0;
    const auto fill_slots = [&](Searcher& searcher) {
        for (std::size_t slot = next_slot++; slot < judged_.size(); slot = next_slot++) {
            judged_[slot] = judge(candidates_drawn_ + slot, searcher, stop);
        }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t thread = 1; thread < searchers_.size(); ++thread) {
        helpers.push_back(std::async(std::launch::async, fill_slots, std::ref(searchers_[thread])));
    }
    fill_slots(searchers_.front());
    for (std::future<void>& helper : helpers) helper.get();
    candidates_drawn_ += judged_.size();
}

std::optional<Opening> Generator::judge(std::uint64_t candidate, Searcher& searcher,
                                        const std::stop_token& stop) const {
    Random random{recipe_.seed, candidate};
    std::optional<Game> game = random_line(recipe_, random);
    if (!game || taken_.contains(identity_of(*game))) return std::nullopt;

    searcher.forget();
    return judge_line(recipe_, *std::move(game),
                      [&](const Request& request) { return searcher.search(request, stop); });
}

}  // namespace outflank::openings
