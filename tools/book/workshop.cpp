#include "tools/book/workshop.hpp"

#include <condition_variable>
#include <limits>
#include <mutex>

#include <fmt/core.h>

#include "search/book/prospects.hpp"

namespace outflank::book {
namespace {

constexpr Seconds kBetweenSaves{60};
/// A large book is saved seldom enough to take only a tenth of the time.
constexpr double kWorkPerSaving = 10;
/// A round's choices do not know each other's results, so it is a small share of the book.
constexpr std::uint64_t kRoundsPerDoubling = 32;
constexpr std::uint64_t kMostPerThreadInRound = 64;

}  // namespace

Workshop::Workshop(Workbook& book, const Terms& terms, const std::stop_token& interrupt)
    : book_{book},
      terms_{terms},
      solvers_{terms.searcher},
      study_{book, terms.depth,
             [this](std::span<const Request> requests, const auto& receive) {
                 search(requests, receive);
             }},
      next_save_{kBetweenSaves},
      on_interrupt_{interrupt, [this] { stop_.request_stop(); }} {
    if (!terms.time) return;
    timer_ = std::jthread{[this, time = *terms.time](const std::stop_token& cancelled) {
        std::mutex mutex;
        std::unique_lock lock{mutex};
        std::condition_variable_any{}.wait_for(lock, cancelled, time, [] { return false; });
        stop_.request_stop();
    }};
}

void Workshop::grow(const GrowthPlan& plan, std::optional<std::uint64_t> size) {
    const std::uint64_t first_size = book_.size();
    const std::uint64_t last_size = size.value_or(std::numeric_limits<std::int64_t>::max());
    const std::uint64_t threads = terms_.searcher.threads;
    while (book_.size() < last_size && !is_stopped()) {
        if (size) share_done_ = {book_.size() - first_size, last_size - first_size};
        const std::uint64_t count = std::clamp(book_.size() / kRoundsPerDoubling, std::uint64_t{1},
                                               kMostPerThreadInRound * threads);
        Frontier frontier = frontier_of(book_, plan, std::min(count, last_size - book_.size()));
        if (frontier.unsettled.empty()) return;
        study_.settle(std::move(frontier.unsettled));
        book_.back_up(std::move(frontier.passed));
        save_if_due();
    }
}

bool Workshop::add(std::span<const Game> games, int fewest_empties) {
    const bool is_complete = study_.add(games, fewest_empties);
    save_if_due();
    return is_complete;
}

bool Workshop::mend(Study::Leaves wanted) {
    status_.show("reading the book");
    std::vector<Board> boards = book_.boards_where([&](const Entry& entry) {
        if (is_stopped()) return false;
        return (wanted == Study::Leaves::AlsoShallow && entry.depth() < terms_.depth) ||
               prospects_of(book_, book_.position_of(entry.board())).unknown;
    });
    // The early positions are met most often.
    std::ranges::stable_sort(boards, std::greater{}, &Board::empties);
    const std::size_t round = kMostPerThreadInRound * terms_.searcher.threads;
    for (std::size_t done = 0; done < boards.size() && !is_stopped(); done += round) {
        share_done_ = {done, boards.size()};
        const auto next = std::span{boards}.subspan(done, std::min(round, boards.size() - done));
        study_.settle({next.begin(), next.end()}, wanted);
        save_if_due();
    }
    return !is_stopped();
}

void Workshop::finish() {
    status_.show("backing the scores up");
    book_.back_up_all();
    if (terms_.saves) book_.save();
    status_.clear();
}

void Workshop::search(std::span<const Request> requests,
                      const std::function<void(std::size_t, Result)>& receive) {
    const auto take = [&](std::size_t index, Result result) {
        receive(index, std::move(result));
        ++searches_;
        show_progress();
    };
    if (solvers_.can_share_out(requests.size())) {
        solvers_.share_out(requests, stop_.get_token(), take);
    } else {
        for (std::size_t i = 0; i < requests.size() && !is_stopped(); ++i) {
            take(i, solvers_.search_together(requests[i], stop_.get_token(), {}));
        }
    }
    status_.clear();
}

void Workshop::show_progress() {
    const Seconds elapsed = stopwatch_.elapsed();
    const auto milliseconds = [](Seconds time) {
        return static_cast<std::int64_t>(time.count() * 1000);
    };
    std::string bar;
    if (terms_.time) {
        bar = report::progress_bar(milliseconds(std::min(elapsed, *terms_.time)),
                                   milliseconds(*terms_.time) + 1, elapsed);
    } else if (share_done_) {
        bar = report::progress_bar(share_done_->first, share_done_->second, elapsed);
    }
    status_.show(fmt::format("{} positions, {} searches {}", report::with_commas(book_.size()),
                             report::with_commas(searches_), bar));
}

void Workshop::save_if_due() {
    const Seconds start = stopwatch_.elapsed();
    if (!terms_.saves || start < next_save_) return;
    finish();
    const Seconds end = stopwatch_.elapsed();
    next_save_ = end + std::max(kBetweenSaves, (end - start) * kWorkPerSaving);
}

}  // namespace outflank::book
