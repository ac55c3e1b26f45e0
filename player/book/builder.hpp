#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

#include "player/batch/solver_pool.hpp"
#include "player/book/frontier.hpp"
#include "player/book/leaf_search.hpp"

namespace outflank::book {

/// Long work on a book: on all threads, saved as it goes.
class Builder {
public:
    struct Share {
        std::uint64_t done;
        std::uint64_t total;
    };

    struct Terms {
        SearcherOptions searcher;
        Depth depth = kUsualDepth;

        /// Whether the book is saved now and then.
        bool saves = true;
        /// Is told what is being done, and how much of it if its size is known.
        std::function<void(std::string_view, std::optional<Share>)> on_progress = [](auto, auto) {};
    };

    Builder(Editor& book, const Terms& terms, std::stop_token stop);

    [[nodiscard]] bool is_stopped() const { return stop_.stop_requested(); }

    /// Until the book has so many positions, if that is given, or nothing is left to expand.
    void grow(const GrowthPlan& plan, std::optional<std::uint64_t> size);
    void settle(std::vector<Board> boards) { leaves_.settle(std::move(boards)); }
    /// False if it was stopped first.
    [[nodiscard]] bool add(std::span<const Game> games, int fewest_empties);
    void count_games() { leaves_.count_games(); }
    /// Finds the leaves that the book lacks. False if it was stopped first.
    [[nodiscard]] bool mend(LeafSearch::Leaves wanted);

    /// Backs the scores up and, if the terms say so, saves.
    void finish();

private:
    void search(std::span<const Request> requests,
                const std::function<void(std::size_t, Result)>& receive);

    void save_if_due();

    Editor& book_;
    Terms terms_;
    SolverPool solvers_;
    LeafSearch leaves_;

    Stopwatch stopwatch_;
    Seconds next_save_;
    std::uint64_t searches_ = 0;
    std::optional<Share> share_done_;
    std::stop_token stop_;
};

}  // namespace outflank::book
