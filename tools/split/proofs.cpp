#include "tools/split/proofs.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "engine/symmetry.hpp"

namespace outflank::split {
namespace {

/// Whether play from one board might reach an image of the other, going by the occupied squares.
bool may_lead_to(Board earlier, Board later) {
    const Bitboard occupied = ~earlier.empty_squares();
    return std::ranges::any_of(kSymmetries, [&](Symmetry symmetry) {
        return (symmetry(occupied) & later.empty_squares()).none();
    });
}

Bounds common_part(Bounds a, Bounds b) {
    const Bounds both{std::max(a.lower, b.lower), std::min(a.upper, b.upper)};
    if (both.lower > both.upper) throw Error{"the results contradict each other"};
    return both;
}

}  // namespace

void Proofs::add(const Position& position, Bounds bounds) {
    if (position.rules() != root_.rules() || !may_lead_to(root_.board(), position.board()) ||
        position.empties() < root_.empties() - kMostMovesBelow) {
        throw Error{"this position is no part of the one that was split"};
    }
    const BoardKey key{position};
    Bounds& known = stated_[key.board];
    known = common_part(known, key.has_passed ? negated(bounds) : bounds);
    fewest_empties_ = std::min(fewest_empties_, position.empties());
    derived_.clear();
}

Bounds Proofs::bounds_of(const Position& position) {
    if (position.is_over())
        return {position.board().final_margin(), position.board().final_margin()};
    if (position.must_pass()) return negated(bounds_of(position.after(Move::pass())));
    const Board board = canonical(position.board());
    if (const auto known = derived_.find(board); known != derived_.end()) return known->second;

    const auto stated = stated_.find(board);
    Bounds bounds = stated == stated_.end() ? Bounds{} : stated->second;
    if (position.empties() > fewest_empties_ || position.empties() == root_.empties()) {
        Bounds best{-kWipeOut, -kWipeOut};
        for (const Square square : position.legal_squares()) {
            const Bounds move = negated(bounds_of(position.after(square)));
            best = {std::max(best.lower, move.lower), std::max(best.upper, move.upper)};
        }
        bounds = common_part(bounds, best);
    }
    return derived_[board] = bounds;
}

std::optional<Move> Proofs::best_move() {
    const Bounds bounds = bounds_of(root_);
    if (bounds.lower == -kWipeOut && !bounds.is_exact()) return std::nullopt;
    for (const Move move : root_.legal_moves()) {
        if (-bounds_of(root_.after(move)).upper >= bounds.lower) return move;
    }
    return std::nullopt;
}

}  // namespace outflank::split
