#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include "search/book/frontier.hpp"
#include "search/book/study.hpp"
#include "tools/report/status_line.hpp"
#include "tools/solve/solvers.hpp"

namespace outflank::book {

/// Long work on a book: on all threads, within a time, with progress shown and saved as it goes.
class Workshop {
public:
    struct Terms {
        SearcherOptions searcher;
        Depth depth = kUsualDepth;
        std::optional<Seconds> time;
        /// Whether the book is saved now and then.
        bool saves = true;
    };

    Workshop(Workbook& book, const Terms& terms, const std::stop_token& interrupt);

    /// Whether the time is up, or the user has interrupted.
    [[nodiscard]] bool is_stopped() const { return stop_.stop_requested(); }

    /// Until the book has so many positions, if that is given, or nothing is left to expand.
    void grow(const GrowthPlan& plan, std::optional<std::uint64_t> size);
    void settle(std::vector<Board> boards) { study_.settle(std::move(boards)); }
    /// False if it was stopped first.
    [[nodiscard]] bool add(std::span<const Game> games, int fewest_empties);
    void count_games() { study_.count_games(); }
    /// Finds the leaves that the book lacks. False if it was stopped first.
    [[nodiscard]] bool mend(Study::Leaves wanted);

    /// Backs the scores up and, if the terms say so, saves.
    void finish();

private:
    void search(std::span<const Request> requests,
                const std::function<void(std::size_t, Result)>& receive);
    void show_progress();
    void save_if_due();

    Workbook& book_;
    Terms terms_;
    solve::Solvers solvers_;
    Study study_;
    report::StatusLine status_;
    Stopwatch stopwatch_;
    Seconds next_save_;
    std::uint64_t searches_ = 0;
    /// How much of the work is done, where its size is known.
    std::optional<std::pair<std::int64_t, std::int64_t>> share_done_;
    std::stop_source stop_;
    std::stop_callback<std::function<void()>> on_interrupt_;
    std::jthread timer_;
};

}  // namespace outflank::book
