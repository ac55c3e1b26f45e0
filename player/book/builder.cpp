#include "player/book/builder.hpp"

#include <limits>

#include <fmt/core.h>

#include "base/text.hpp"
#include "player/book/prospects.hpp"

namespace outflank::book {
namespace {

constexpr Seconds kBetweenSaves{60};
/// A large book is saved seldom enough to take only a tenth of the time.
constexpr double kWorkPerSaving = 10;
/// A round's choices do not know each other's results, so it is a small share of the book.
constexpr std::uint64_t kRoundsPerDoubling = 32;
constexpr std::uint64_t kMostPerThreadInRound = 64;

}  // namespace

Builder::Builder(Editor& book, const Terms& terms, std::stop_token stop)
    : book_{book},
      terms_{terms},
      depth_{terms.depth ? *terms.depth : book.usual_depth().value_or(kUsualDepth)},
      solvers_{terms.searcher},
      leaves_{book, depth_, searches_until(stop)},
      next_save_{kBetweenSaves},
      stop_{std::move(stop)} {}

void Builder::grow(const GrowthPlan& plan, std::optional<std::uint64_t> size) {
    const std::uint64_t first_size = book_.size();
    const std::uint64_t last_size = size.value_or(std::numeric_limits<std::int64_t>::max());
    const std::uint64_t threads = terms_.searcher.threads;
    while (book_.size() < last_size && !is_stopped()) {
        if (size) share_done_ = {book_.size() - first_size, last_size - first_size};
        const std::uint64_t count = std::clamp(book_.size() / kRoundsPerDoubling, std::uint64_t{1},
                                               kMostPerThreadInRound * threads);
        Frontier frontier = frontier_of(book_, plan, std::min(count, last_size - book_.size()));
        if (frontier.unsettled.empty()) return;
        leaves_.settle(std::move(frontier.unsettled));
        book_.back_up(std::move(frontier.passed));
        save_if_due();
    }
}

bool Builder::add(std::span<const BookGame> games, int fewest_empties) {
    const bool is_complete = leaves_.add(games, fewest_empties);
    save_if_due();
    return is_complete;
}

bool Builder::mend(LeafSearch::Leaves wanted) {
    terms_.on_progress("reading the book", {});
    std::vector<Board> boards = book_.boards_where([&](const Entry& entry) {
        if (is_stopped()) return false;
        return (wanted == LeafSearch::Leaves::AlsoShallow && entry.depth() < depth_) ||
               prospects_of(book_, book_.position_of(entry.board())).unknown;
    });
    // The early positions are met most often.
    std::ranges::stable_sort(boards, std::greater{}, &Board::empties);
    const std::size_t round = kMostPerThreadInRound * terms_.searcher.threads;
    for (std::size_t done = 0; done < boards.size() && !is_stopped(); done += round) {
        share_done_ = {done, boards.size()};
        const auto next = std::span{boards}.subspan(done, std::min(round, boards.size() - done));
        leaves_.settle({next.begin(), next.end()}, wanted);
        save_if_due();
    }
    return !is_stopped();
}

bool Builder::finish(const std::stop_token& last_stop) {
    save();

    const bool is_complete = leaves_.replace_spent_leaves(searches_until(last_stop));
    if (book_.has_changes()) save();
    return is_complete;
}

void Builder::save() {
    terms_.on_progress("backing the scores up", {});
    book_.back_up_all();
    terms_.save();
}

Searches Builder::searches_until(const std::stop_token& stop) {
    return [this, stop](std::span<const Request> requests, const auto& receive) {
        const auto take = [&](std::size_t index, Result result) {
            receive(index, std::move(result));
            terms_.on_progress(fmt::format("{} positions, {} searches", with_commas(book_.size()),
                                           with_commas(++searches_)),
                               share_done_);
        };
        if (solvers_.can_share_out(requests.size())) {
            solvers_.share_out(requests, stop, take);
        } else {
            for (std::size_t i = 0; i < requests.size() && !stop.stop_requested(); ++i) {
                take(i, solvers_.search_together(requests[i], stop, {}));
            }
        }
    };
}

void Builder::save_if_due() {
    const Seconds start = stopwatch_.elapsed();
    if (start < next_save_) return;
    save();
    const Seconds end = stopwatch_.elapsed();
    next_save_ = end + std::max(kBetweenSaves, (end - start) * kWorkPerSaving);
}

}  // namespace outflank::book
