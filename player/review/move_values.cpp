#include "player/review/move_values.hpp"

#include <algorithm>

#include "player/book/prospects.hpp"

namespace outflank {

std::vector<Line> values_of_all_moves(const MoveReview& move, Searcher& searcher,
                                      const book::Graph* book, const ReviewTerms& terms,
                                      const std::stop_token& stop) {
    Request request{
        .position = move.before, .limits = terms.limits_for(move.before), .move_count = kAllMoves};
    if (request.limits.depth) request.limits.depth = std::max(*request.limits.depth, Depth{1});
    std::vector<Line> lines;
    if (move.from_book) lines = book::lines_of(*book, move.before);
    for (const Line& known : lines) request.excluded |= Bitboard::of(known.move.square());
    if (request.excluded != move.before.legal_squares())
        std::ranges::move(searcher.search(request, stop).lines, std::back_inserter(lines));

    for (Line& line : lines) {
        if (line.bounds.is_exact() || move.is_given) continue;
        line.score = std::min(line.score, move.best_score);
        if (line.move == move.move) line.score = move.score;
        if (line.move == move.best) line.score = move.best_score;
    }
    std::ranges::stable_sort(lines, std::greater{}, [&](const Line& line) {
        return std::pair{line.score.count(), line.move == move.best};
    });
    return lines;
}

}  // namespace outflank
