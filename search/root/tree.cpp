#include "search/root/tree.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace outflank {

Score Tree::estimate(const Position& position, Window window, Draft draft) {
    if (!position.in_opening()) {
        return search_.estimate(context_, worker_, position.board(), window, draft);
    }
    worker_.count_nodes();
    // The evaluator has never seen an unfinished opening, in which no placement gains anything.
    if (draft.depth == Depth{0}) return Score{0};
    Score best = -kInfinity;
    for (const Square square : position.legal_squares()) {
        best = std::max(best, -estimate(position.after(square), -window, draft.one_ply_less()));
        if (best >= window.beta) break;
        window.alpha = std::max(window.alpha, best);
    }
    return best;
}

Discs Tree::test(const Position& position, Discs target, Confidence confidence) {
    if (!position.in_opening()) {
        return search_.solve(context_, worker_, position.board(), target - kMarginStep, confidence);
    }
    worker_.count_nodes();
    Discs best = -kWipeOut;
    for (const Square square : position.legal_squares()) {
        best = std::max(best, -test(position.after(square), kMarginStep - target, confidence));
        if (best >= target) break;
    }
    return best;
}

Move Tree::remembered_move(const Position& position) const {
    const std::optional<TableEntry> known = context_.table.probe(position.board());
    return known && !position.in_opening() ? known->move : Move::pass();
}

std::vector<Move> Tree::remembered_line(Position position, Depth depth) const {
    std::vector<Move> line;
    while (depth > Depth{0}) {
        const Move move = remembered_move(position);
        if (move.is_pass() && !position.must_pass()) break;
        if (!move.is_pass()) depth -= Depth{1};
        line.push_back(move);
        position = position.after(move);
    }
    return line;
}

std::vector<Move> Tree::proved_line(Position position, Bounds bounds) {
    std::vector<Move> line;
    while (!position.is_over() && !cancelled()) {
        line.push_back(move_reaching(position, bounds.lower));
        position = position.after(line.back());
        bounds = {-bounds.upper, -bounds.lower};
    }
    return line;
}

Move Tree::move_reaching(const Position& position, Discs target) {
    const std::vector<Move> moves = position.legal_moves();
    if (moves.size() == 1) return moves.front();

    // The table's move nearly always does, and checking it is nearly always one look-up.
    const Move remembered = remembered_move(position);
    std::vector<std::pair<Score, Move>> ranked;
    ranked.reserve(moves.size());
    for (const Move move : moves) {
        const Draft glance{Depth{0}, Confidence::Certain};
        ranked.emplace_back(
            move == remembered ? -kInfinity : estimate(position.after(move), kFullWindow, glance),
            move);
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& [rank, move] : ranked) {
        if (target == -kWipeOut ||
            -test(position.after(move), kMarginStep - target, Confidence::Certain) >= target ||
            cancelled()) {
            return move;
        }
    }
    throw std::logic_error{"no move reaches a score that was proved"};
}

}  // namespace outflank
