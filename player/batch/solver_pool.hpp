#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <stop_token>
#include <vector>

#include "search/searcher.hpp"

namespace outflank {

/// Puts the threads to work: all of them on one position, or each on a position of its own. The
/// second way wastes no nodes and never waits, but needs many positions of modest size.
///
/// Every search starts from an empty table, so that no result depends on those before it.
class SolverPool {
public:
    using Receiver = std::function<void(std::size_t index, Result result)>;

    explicit SolverPool(SearcherOptions options);

    [[nodiscard]] const SearcherOptions& options() const { return options_; }

    /// Whether one thread finishes it in a few seconds.
    [[nodiscard]] static bool is_modest(const Request& request);
    /// Whether so many modest requests keep all threads busy, and the memory stretches to that.
    [[nodiscard]] bool can_share_out(std::size_t count) const;

    Result search_together(const Request& request, const std::stop_token& stop,
                           const Observer& observer);
    /// Hands the results over in order, one at a time but on any thread. After a stop, requests
    /// that were not begun get none.
    void share_out(std::span<const Request> requests, const std::stop_token& stop,
                   const Receiver& receive);

private:
    /// Divides the threads and the table memory among so many searchers.
    void regroup(int count);

    SearcherOptions options_;
    std::vector<Searcher> searchers_;
};

}  // namespace outflank
