#pragma once

#include <vector>

#include "engine/position.hpp"
#include "search/request.hpp"
#include "search/tree_search.hpp"

namespace outflank {

/// The game tree as the root sees it: positions, under any rule set. The placements of an opening
/// are enumerated here, so that the code below knows only the flip rule.
class Tree {
public:
    Tree(TreeSearch search, const Context& context, Worker& worker)
        : search_{search}, context_{context}, worker_{worker} {}

    /// The same tree, for another thread.
    [[nodiscard]] Tree for_worker(Worker& worker) const { return {search_, context_, worker}; }
    [[nodiscard]] Worker& worker() const { return worker_; }

    /// See `Worker::cancelled`.
    [[nodiscard]] bool cancelled() { return worker_.poll(); }

    /// The value at a depth less than the empties.
    [[nodiscard]] Score estimate(const Position& position, Window window, Draft draft);
    /// A lower bound on the final margin if it reaches `target`, an even number; else an upper one.
    [[nodiscard]] Discs test(const Position& position, Discs target, Confidence confidence);

    /// The line that the table remembers from a position, as far as `depth`.
    [[nodiscard]] std::vector<Move> remembered_line(Position position, Depth depth) const;
    /// A line to the end of the game that finishes within the position's proved bounds.
    [[nodiscard]] std::vector<Move> proved_line(Position position, Bounds bounds);

private:
    [[nodiscard]] Move remembered_move(const Position& position) const;
    [[nodiscard]] Move move_reaching(const Position& position, Discs target);

    TreeSearch search_;
    const Context& context_;
    Worker& worker_;
};

}  // namespace outflank
