#include "tools/split/parts.hpp"

#include <array>
#include <deque>

namespace outflank::split {

std::vector<SubPosition> parts_of(Proofs& proofs, Bounds window, std::size_t count) {
    const Position& root = proofs.root();
    std::deque<SubPosition> parts;
    // One board can be reached with either side to move, and then needs both windows.
    std::array<BoardSet, 2> seen;
    const auto offer = [&](SubPosition part) {
        if (settles(proofs.bounds_of(part.position), part.window)) return;
        if (part.position.must_pass())
            part = {part.position.after(Move::pass()), negated(part.window)};
        BoardSet& boards = seen[part.position.side() == root.side() ? 0 : 1];
        if (boards.insert(canonical(part.position.board())).second) parts.push_back(part);
    };
    const auto divide_first = [&] {
        const SubPosition largest = parts.front();
        parts.pop_front();
        for (const Square square : largest.position.legal_squares()) {
            offer({largest.position.after(square), negated(largest.window)});
        }
    };
    offer({root, window});
    // The root itself is never a part, so that the results always name its best move.
    if (!parts.empty()) divide_first();
    std::vector<SubPosition> moves{parts.begin(), parts.end()};
    while (!parts.empty() && parts.size() < count &&
           parts.front().position.empties() > root.empties() - kMostMovesBelow) {
        divide_first();
    }
    // If the game ends on every line, no result would be left to say so.
    return parts.empty() ? moves : std::vector<SubPosition>{parts.begin(), parts.end()};
}

}  // namespace outflank::split
