#pragma once

#include "player/review/reviewer.hpp"

namespace outflank {

/// Every move that could have been played in place of a reviewed one, best first. The review's own
/// two scores stand, and no estimate is put above its best move.
[[nodiscard]] std::vector<Line> values_of_all_moves(const MoveReview& move, Searcher& searcher,
                                                    const book::Graph* book,
                                                    const ReviewTerms& terms,
                                                    const std::stop_token& stop);

}  // namespace outflank
