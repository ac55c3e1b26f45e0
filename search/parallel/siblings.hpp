#pragma once

#include <algorithm>
#include <functional>

#include "engine/kernels/target.hpp"
#include "search/parallel/worker.hpp"

OUTFLANK_TARGET_BEGIN

/// Whether other threads may help with a node's moves.
struct Sharing {
    /// Grows with the work below the node; 0 keeps the node to one thread.
    int size = 0;
    /// How many moves must have failed first.
    int after = 1;
};

/// The move loop of every node with an ordered list: searches the moves in turn until one refutes
/// the node. `search_move(worker, index, window)` gives a move's score. `on_first_failed()` is
/// called before any later move is searched, and can put off work that the first move usually makes
/// needless.
template <typename SearchMove, typename OnFirstFailed>
inline Best search_siblings(Worker& worker, int move_count, Sharing sharing, Window window,
                            const SearchMove& search_move, const OnFirstFailed& on_first_failed) {
    Best best;
    for (int index = 0; index < move_count; ++index) {
        const bool shares = index == sharing.after && index + 1 < move_count && sharing.size > 0 &&
                            worker.has_colleagues();
        if (index == 1 || shares) on_first_failed();
        if (shares) {
            return worker.share(
                {std::cref(search_move), index, move_count, sharing.size, window, best});
        }
        const Score score = search_move(worker, index, window);
        if (score > best.score) best = {score, index};
        if (score >= window.beta || worker.cancelled()) break;
        window.alpha = std::max(window.alpha, score);
    }
    return best;
}

OUTFLANK_TARGET_END
