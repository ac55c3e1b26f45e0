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
        /// By default the book's own.
        std::optional<Depth> depth;
        /// Is called now and then, and at the end.
        std::function<void()> save = [] {};
        /// Is told what is being done, and how much of it if its size is known.
        std::function<void(std::string_view, std::optional<Share>)> on_progress = [](auto, auto) {};
    };

    Builder(Editor& book, const Terms& terms, std::stop_token stop);

    [[nodiscard]] bool is_stopped() const { return stop_.stop_requested(); }

    /// Until the book has so many positions, if that is given, or nothing is left to expand.
    void grow(const GrowthPlan& plan, std::optional<std::uint64_t> size);
    void settle(std::vector<Board> boards) { leaves_.settle(std::move(boards)); }
    /// False if it was stopped first.
    [[nodiscard]] bool add(std::span<const BookGame> games, int fewest_empties);

    /// Finds the leaves that the book lacks. False if it was stopped first.
    [[nodiscard]] bool mend(LeafSearch::Leaves wanted);

    /// Backs the scores up and saves. Even after the stop of its work, it then finds the leaves
    /// that this has left missing. False if `last_stop` came before it had all of them.
    bool finish(const std::stop_token& last_stop = {});

    [[nodiscard]] std::size_t positions_added() const { return leaves_.positions_added(); }

private:
    [[nodiscard]] Searches searches_until(const std::stop_token& stop);
    void save();

    void save_if_due();

    Editor& book_;
    Terms terms_;
    Depth depth_;
    SolverPool solvers_;
    LeafSearch leaves_;

    Stopwatch stopwatch_;
    Seconds next_save_;
    std::uint64_t searches_ = 0;
    std::optional<Share> share_done_;
    std::stop_token stop_;
};

}  // namespace outflank::book
