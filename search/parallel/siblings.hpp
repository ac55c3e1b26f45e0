#pragma once

#include <algorithm>
#include <functional>

#include "engine/kernels/target.hpp"
#include "search/parallel/worker.hpp"

OUTFLANK_TARGET_BEGIN

/// The move loop of every node with an ordered list: searches the moves in turn until one refutes
/// the node. With a `split_size` above 0, other threads may help once the first move has failed to.
/// `search_move(worker, index, window)` gives a move's score. `on_first_failed()` is called before
/// any later move is searched, and can put off work that the first move usually makes needless.
template <typename SearchMove, typename OnFirstFailed>
inline Best search_siblings(Worker& worker, int move_count, int split_size, Window window,
                            const SearchMove& search_move, const OnFirstFailed& on_first_failed) {
    Best best;
    for (int index = 0; index < move_count; ++index) {
        if (index == 1) on_first_failed();
        if (index == 1 && move_count > 2 && split_size > 0 && worker.has_colleagues()) {
            return worker.share(std::cref(search_move), move_count, split_size, window, best);
        }
        const Score score = search_move(worker, index, window);
        if (score > best.score) best = {score, index};
        if (score >= window.beta || worker.cancelled()) break;
        window.alpha = std::max(window.alpha, score);
    }
    return best;
}

OUTFLANK_TARGET_END
