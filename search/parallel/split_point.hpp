#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>

#include "search/window.hpp"

namespace outflank {

class Worker;

/// The best of a node's moves so far.
struct Best {
    Score score = -kInfinity;
    /// Its place in the node's move list.
    int index = 0;
};

/// A set of threads, with a bit for each. Beyond 64 they share bits, so it may hold too many.
using Crew = std::uint64_t;

/// The moves of a node that are left to search.
struct Siblings {
    std::function<Score(Worker&, int index, Window)> search_move;
    int first;
    int end;
    /// Grows with the work below the node.
    int size;
    Window window;
    /// Of the moves before the first.
    Best best;
};

/// A node whose moves any thread may take. It lives on its owner's stack, and the owner does not
/// leave while a helper is at work.
class SplitPoint {
public:
    struct Task {
        int index;
        Window window;
    };

    /// It counts among the owner's `open_offers` for as long as it has a move to hand out.
    SplitPoint(SplitPoint* parent, Siblings siblings, Crew owner, std::atomic<int>& open_offers);

    /// Nothing once the moves have run out or the node is refuted.
    [[nodiscard]] std::optional<Task> take();
    /// Hands out no more moves.
    void close();
    [[nodiscard]] Score search(Worker& worker, Task task) const;
    /// True if this score refutes the node.
    bool report(Task task, Score score);
    [[nodiscard]] Best best() const;

    /// Whether this node or one above it is refuted, so that work here is in vain.
    [[nodiscard]] bool is_futile() const;
    [[nodiscard]] bool lies_below(const SplitPoint& ancestor) const;
    /// How much an idle thread should like to help here; nothing if it cannot.
    [[nodiscard]] std::optional<int> appeal() const;

    /// A helper asks `is_futile` after this, and a refuter asks `crew` after `report`, so one of
    /// the two learns of the other.
    void add_helper(Crew helper);
    void remove_helper() { --helpers_; }
    [[nodiscard]] bool has_helpers() const { return helpers_ > 0; }
    /// All who have worked here or further down.
    [[nodiscard]] Crew crew() const { return crew_; }

private:
    SplitPoint* parent_;
    std::atomic<int>& open_offers_;

    mutable std::mutex mutex_;
    /// The lock guards its window and its best move; the rest does not change.
    Siblings siblings_;
    std::atomic<int> next_;
    std::atomic<int> finished_;
    std::atomic<int> helpers_{0};
    std::atomic<Crew> crew_;
    std::atomic<bool> refuted_{false};
};

}  // namespace outflank
