#include "tools/train/trial.hpp"

#include <algorithm>
#include <vector>

#include "search/level.hpp"
#include "tools/match/statistics/elo.hpp"
#include "tools/openings/generator.hpp"

namespace outflank::train {
namespace {

constexpr match::Sprt kTrialTest{.elo0 = 0, .elo1 = 12};
/// All weights take the same steps a node, so an equal depth is nearly an equal time.
constexpr Depth kTrialDepth{4};
constexpr int kPairsPerJob = 10;
constexpr int kPairsPerRound = 160;

/// The half points of the player who moves first.
int play_out(Position position, Searcher& first, Searcher& second) {
    const Colour first_side = position.side();
    while (!position.is_over()) {
        Searcher& mover = position.side() == first_side ? first : second;
        const Limits limits = within_midgame_depth({}, kTrialDepth, position);
        position = position.after(mover.search({position, limits}).lines.front().move);
    }
    const int margin = position.board().final_margin().count();
    return 1 + std::clamp(position.side() == first_side ? margin : -margin, -1, 1);
}

std::vector<int> play_pairs(const Trial& trial, std::span<const Position> starts,
                            const Jobs& jobs) {
    const int count = static_cast<int>(starts.size());
    std::vector<int> half_points(count);
    jobs.run((count + kPairsPerJob - 1) / kPairsPerJob, [&](int job) {
        Searcher challenger{trial.challenger};
        Searcher champion{trial.champion};
        for (int i = job * kPairsPerJob; i < std::min((job + 1) * kPairsPerJob, count); ++i) {
            half_points[i] = play_out(starts[i], challenger, champion);
            half_points[i] += 2 - play_out(starts[i], champion, challenger);
        }
    });
    return half_points;
}

}  // namespace

double TrialResult::elo() const {
    double points = 0;
    for (int half_points = 0; half_points < match::Pentanomial::kClasses; ++half_points) {
        points += static_cast<double>(results.pairs[half_points] * half_points) / 2;
    }
    return match::elo_of(points, games());
}

TrialResult run_trial(const Trial& trial, const Jobs& jobs) {
    SearcherOptions judge = trial.champion;
    judge.threads = jobs.threads;
    openings::Generator generator{{.rules = trial.rules, .depth = Depth{2}, .seed = trial.seed},
                                  judge};
    const int most_pairs = (trial.most_games + 1) / 2;
    StepProgress progress{jobs, "testing", most_pairs};
    TrialResult result;
    while (result.verdict == match::Sprt::Verdict::Undecided &&
           result.results.total() < most_pairs) {
        std::vector<Position> starts;
        while (starts.size() < kPairsPerRound &&
               result.results.total() + std::ssize(starts) < most_pairs) {
            const std::optional<openings::Opening> opening = generator.next(jobs.stop);
            if (!opening) throw Stopped{};
            starts.push_back(opening->game.position());
        }
        for (const int half_points : play_pairs(trial, starts, jobs)) {
            ++result.results.pairs[half_points];
        }
        result.verdict = kTrialTest.verdict(result.results);
        progress.advance(static_cast<int>(starts.size()));
    }
    return result;
}

}  // namespace outflank::train
