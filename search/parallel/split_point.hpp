#pragma once

#include <atomic>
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

/// A node whose first move has been searched and whose others any thread may take.
/// It lives on its owner's stack, and the owner does not leave while a helper is at work.
class SplitPoint {
public:
    using SearchMove = std::function<Score(Worker&, int index, Window)>;

    struct Task {
        int index;
        Window window;
    };

    /// `size` grows with the work below the node.
    SplitPoint(const SplitPoint* parent, SearchMove search_move, int move_count, int size,
               Window window, Best first);

    /// Nothing once the moves have run out or the node is refuted.
    [[nodiscard]] std::optional<Task> take();
    [[nodiscard]] Score search(Worker& worker, Task task) const;
    /// True if this score refutes the node.
    bool report(Task task, Score score);
    [[nodiscard]] Best best() const;

    /// Whether this node or one above it is refuted, so that work here is in vain.
    [[nodiscard]] bool is_futile() const;
    [[nodiscard]] bool lies_below(const SplitPoint& ancestor) const;
    /// How much an idle thread should like to help here; nothing if it cannot.
    [[nodiscard]] std::optional<int> appeal() const;

    void add_helper() { ++helpers_; }
    void remove_helper() { --helpers_; }
    [[nodiscard]] bool has_helpers() const { return helpers_ > 0; }

private:
    const SplitPoint* parent_;
    SearchMove search_move_;
    int move_count_;
    int size_;

    mutable std::mutex mutex_;
    Window window_;
    Best best_;
    std::atomic<int> next_{1};
    std::atomic<int> finished_{1};
    std::atomic<int> helpers_{0};
    std::atomic<bool> refuted_{false};
};

}  // namespace outflank
