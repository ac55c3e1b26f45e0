#include "search/root/root_moves.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "search/parallel/siblings.hpp"
#include "search/tuning.hpp"

namespace outflank {
namespace {

/// The least even margin above `margin`.
Discs next_even(Discs margin) {
    return Discs{(margin.count() + 2) & ~1};
}

/// What a later move has to beat. A wipe-out always does, unless there is one already.
Score bar_for_rival(Window window, Score least_gain) {
    const Score highest = std::min(window.beta - kSmallestScore, kBestEstimate);
    return std::max(window.alpha, std::min(window.alpha + least_gain, highest));
}

/// A later move is searched in the whole window only once it has cleared its bar.
template <typename Search>
Score scout_rival(const Search& search, Window window, Score least_gain) {
    const Score bar = bar_for_rival(window, least_gain);
    const Score bound = search(Window::above(bar));
    if (bound <= bar) return std::min(bound, window.alpha);
    return bound < window.beta ? search(window) : bound;
}

Draft draft_after(Move move, Draft draft) {
    return move.is_pass() ? draft : draft.one_ply_less();
}

}  // namespace

RootMoves::RootMoves(Tree& tree, const Request& request) : tree_{tree}, request_{request} {
    for (const Move move : request.position.legal_moves()) {
        if (!move.is_pass() && request.excluded.contains(move.square())) continue;
        candidates_.push_back({.move = move, .next = request.position.after(move)});
    }
    wanted_ = std::min<std::size_t>(std::max(request.move_count, 1), candidates_.size());
    rate_all();
}

/// A first order, and an answer for a search that is stopped at once.
void RootMoves::rate_all() {
    for (Candidate& candidate : candidates_) {
        candidate.score =
            -tree_.estimate(candidate.next, kFullWindow, {Depth{0}, Confidence::Certain});
    }
    std::stable_sort(candidates_.begin(), candidates_.end(),
                     [](const Candidate& a, const Candidate& b) { return a.score > b.score; });
    for (const Candidate& candidate : Candidates{candidates_}.first(wanted_)) {
        lines_.push_back(
            {.move = candidate.move, .score = candidate.score, .pv = {candidate.move}});
    }
}

bool RootMoves::run_pass(Draft draft) {
    const bool to_end = draft.depth >= Depth{request_.position.empties()};
    proving_ = to_end && draft.confidence == Confidence::Certain;
    for (Candidate& candidate : candidates_) candidate.bounds = {};

    std::vector<Line> lines;
    for (std::size_t rank = 0; rank < wanted_; ++rank) {
        const Candidates rest = Candidates{candidates_}.subspan(rank);
        if (to_end) {
            solve_best(rest, draft.confidence);
        } else {
            estimate_best(rest, draft);
        }
        if (!tree_.cancelled()) lines.push_back(line_of(rest.front(), draft));
        if (tree_.cancelled()) return false;
    }
    // Selective searches can find a later move better than an earlier one.
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Line& a, const Line& b) { return a.score > b.score; });
    lines_ = std::move(lines);
    return true;
}

/// Aspiration: a narrow window around the last value, widened on the side where it fails.
void RootMoves::estimate_best(Candidates candidates, Draft draft) {
    Score reach = draft.depth < Depth{tuning::kAspirationDepth} ? kInfinity * 2
                                                                : Score{tuning::kAspirationReach};
    Window window{candidates.front().score - reach, candidates.front().score + reach};
    for (;;) {
        window = {std::max(window.alpha, -kInfinity), std::min(window.beta, kInfinity)};
        const Score score = estimate_in_window(candidates, window, draft);
        if (tree_.cancelled()) return;
        reach = reach * 2;
        if (score <= window.alpha) {
            window.alpha = score - reach;
        } else if (score >= window.beta) {
            window.beta = score + reach;
        } else {
            return;
        }
    }
}

Score RootMoves::estimate_in_window(Candidates candidates, Window window, Draft draft) {
    // A trifling gain is not worth the search that finds its exact value.
    const bool is_thrifty =
        request_.limits.has_budget() && wanted_ == 1 && draft.confidence != Confidence::Certain;
    const Score least_gain{is_thrifty ? tuning::kWorthwhileGain : 0};
    // Helpers write only to their own attempts, and the candidates keep their places until the end.
    std::vector<Attempt> attempts(candidates.size());
    const auto attempt = [&](Worker& worker, int index, Window now) {
        const Candidate& candidate = candidates[index];
        Tree tree = tree_.for_worker(worker);
        const auto search = [&](Window range) {
            return -tree.estimate(candidate.next, -range, draft_after(candidate.move, draft));
        };
        const std::uint64_t nodes_before = worker.nodes();
        const Score score = index == 0 ? search(now) : scout_rival(search, now, least_gain);
        attempts[index].nodes = worker.nodes() - nodes_before;
        if (!tree.cancelled() && score > now.alpha) attempts[index].gain = score;
        return score;
    };
    const Best best =
        scalar::search_siblings(tree_.worker(), static_cast<int>(candidates.size()),
                                {.size = draft.depth.count()}, window, attempt, [] {});

    for (std::size_t i = 0; i < candidates.size(); ++i) {
        candidates[i].nodes += attempts[i].nodes;
        if (attempts[i].gain <= window.alpha) continue;
        window.alpha = candidates[i].score = attempts[i].gain;
        promote(candidates, i);
    }
    return best.score;
}

/// Final margins are even, so from a good guess two null-window tests prove the score.
void RootMoves::solve_best(Candidates candidates, Confidence confidence) {
    const Bounds window = request_.window;
    Discs target = margin_at_most(candidates.front().score + to_score(Discs{1}));
    Bounds known = bounds_of_best(candidates);
    for (int streak = 0;
         !known.is_exact() && known.lower < window.upper && known.upper > window.lower;) {
        target = std::clamp(target, next_even(std::max(known.lower, window.lower)),
                            std::min(known.upper, next_even(window.upper - Discs{1})));
        const bool reached = any_reaches(candidates, target, confidence);
        if (tree_.cancelled()) return;
        known = bounds_of_best(candidates);
        // A guess that keeps failing the same way is far off, so the strides grow.
        streak = reached ? std::max(streak, 0) + 1 : std::min(streak, 0) - 1;
        const Discs stride = kMarginStep * std::max(std::abs(streak) - 2, 0);
        target = reached ? known.lower + kMarginStep + stride : known.upper - stride;
    }
    // The best move is the one with the best lower bound; if all fell short, any will do.
    const bool fell_short = !known.is_exact() && known.upper <= window.lower;
    const auto best = std::find_if(candidates.begin(), candidates.end(), [&](const Candidate& one) {
        return fell_short ? one.bounds.upper == known.upper : one.bounds.lower == known.lower;
    });
    best->score = to_score(fell_short ? known.upper : known.lower);
    promote(candidates, best - candidates.begin());
}

/// Threads that would idle test both sides of the favourite's expected score at once.
RootMoves::Round RootMoves::plan_round(Candidates candidates, Discs target) const {
    const Candidate& favourite = candidates.front();
    const bool is_doomed = favourite.score < to_score(target);
    const Discs expected = is_doomed ? target - kMarginStep : target;
    const bool brackets = tree_.worker().has_colleagues() && favourite.bounds.lower < expected &&
                          expected <= favourite.bounds.upper && expected > request_.window.lower &&
                          expected < std::min(request_.window.upper, kWipeOut);

    Round round{.target = brackets ? expected + kMarginStep : target,
                .is_shared_at_once = is_doomed || brackets};
    if (brackets) round.trials.push_back({.index = 0, .target = expected});
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (candidates[i].bounds.upper < round.target) continue;
        round.trials.push_back({.index = i, .target = round.target});
    }
    return round;
}

bool RootMoves::any_reaches(Candidates candidates, Discs target, Confidence confidence) {
    Round round = plan_round(candidates, target);
    // Helpers write only to their own trials, since a tick may read the candidates at any time.
    const auto run_trial = [&](Worker& worker, int number, Window /*always the same*/) {
        Trial& trial = round.trials[number];
        const std::uint64_t nodes_before = worker.nodes();
        const Discs bound = -tree_.for_worker(worker).test(candidates[trial.index].next,
                                                           kMarginStep - trial.target, confidence);
        trial.nodes = worker.nodes() - nodes_before;
        if (!worker.cancelled()) trial.bound = bound;
        return to_score(bound);
    };
    scalar::search_siblings(
        tree_.worker(), static_cast<int>(round.trials.size()),
        {.size = request_.position.empties(), .after = round.is_shared_at_once ? 0 : 1},
        {to_score(round.target - kMarginStep), to_score(round.target)}, run_trial, [] {});

    for (const Trial& trial : round.trials) {
        candidates[trial.index].nodes += trial.nodes;
        if (trial.bound) candidates[trial.index].learn(*trial.bound, trial.target);
    }
    const auto best = std::ranges::max_element(
        candidates, {}, [](const Candidate& candidate) { return candidate.bounds.lower; });
    if (best->bounds.lower < target) return false;
    promote(candidates, best - candidates.begin());
    return true;
}

void RootMoves::Candidate::learn(Discs bound, Discs target) {
    if (bound < target) {
        bounds.upper = std::max(bound, bounds.lower);
        score = std::min(score, to_score(bounds.upper));
    } else {
        bounds.lower = std::min(bound, bounds.upper);
        score = to_score(bounds.lower);
    }
}

void RootMoves::promote(Candidates candidates, std::size_t index) {
    const auto chosen = candidates.begin() + static_cast<std::ptrdiff_t>(index);
    std::rotate(candidates.begin(), chosen, chosen + 1);
    // A move that has beaten the old best is worth playing, even if the pass is never finished.
    const Candidate& best = candidates.front();
    if (wanted_ == 1 && best.move != lines_.front().move) {
        lines_.front() = {.move = best.move, .score = best.score, .pv = {best.move}};
    }
}

Line RootMoves::line_of(const Candidate& candidate, Draft draft) {
    Line line{.move = candidate.move, .score = candidate.score};
    if (proving_) {
        line.bounds = candidate.bounds;
        line.pv = tree_.proved_line(candidate.next, {-line.bounds.upper, -line.bounds.lower});
    } else {
        line.pv = tree_.remembered_line(candidate.next, draft_after(candidate.move, draft).depth);
    }
    line.pv.insert(line.pv.begin(), candidate.move);
    return line;
}

Bounds RootMoves::proved_bounds() const {
    return proving_ ? bounds_of_best(candidates_) : Bounds{};
}

double RootMoves::rivals_share() const {
    std::uint64_t all = 0;
    for (const Candidate& candidate : candidates_) all += candidate.nodes;
    const std::uint64_t rivals = all - candidates_.front().nodes;
    return rivals == 0 ? 0 : static_cast<double>(rivals) / static_cast<double>(all);
}

Bounds RootMoves::bounds_of_best(std::span<const Candidate> candidates) {
    Bounds best{-kWipeOut, -kWipeOut};
    for (const Candidate& candidate : candidates) {
        best = {std::max(best.lower, candidate.bounds.lower),
                std::max(best.upper, candidate.bounds.upper)};
    }
    return best;
}

}  // namespace outflank
