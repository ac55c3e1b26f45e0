#include "player/book/frontier.hpp"

#include <queue>

#include "player/book/prospects.hpp"

namespace outflank::book {
namespace {

struct Arrival {
    double cost;
    Board board;
    std::optional<Board> parent;

    /// For a queue that gives the cheapest first.
    bool operator<(const Arrival& other) const {
        return cost != other.cost ? cost > other.cost : precedes(other.board, board);
    }
};

}  // namespace

Frontier frontier_of(const Graph& book, const GrowthPlan& plan, std::size_t count) {
    Frontier frontier;
    BoardSet reached;
    std::priority_queue<Arrival> arrivals;
    arrivals.push({0, BoardKey{plan.root}.board});
    while (count > 0 && !arrivals.empty()) {
        const auto [cost, board, parent] = arrivals.top();
        arrivals.pop();
        if (!reached.insert(board).second) continue;
        if (!book.find(board)) {
            frontier.unsettled.push_back(board);
            if (parent) frontier.unsettled.push_back(*parent);
            --count;
            continue;
        }
        frontier.passed.push_back(board);
        const Position position = book.position_of(board);
        const Prospects prospects = prospects_of(book, position);
        if (prospects.unknown) frontier.unsettled.push_back(board);
        const bool may_expand =
            board.empties() > plan.fewest_empties && (!plan.is_own || plan.is_own(board));
        for (const Prospect& move : prospects.moves) {
            if (!move.is_link && !may_expand) continue;
            const double conceded = in_discs(prospects.moves.front().score - move.score);
            arrivals.push({cost + 1 + plan.plies_per_disc * conceded,
                           BoardKey{position.after(move.square)}.board, board});
        }
    }
    return frontier;
}

}  // namespace outflank::book
