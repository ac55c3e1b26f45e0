#include "tools/split/parts.hpp"

#include <deque>
#include <map>
#include <utility>

namespace outflank::split {
namespace {

/// A move that seems so much better than it needs to be is trusted to refute a position alone.
constexpr Discs kSafeLead{3};

/// Once the best move seems to be well inside the window, the others need only be no better.
Bounds window_for_others(Bounds window, Score best) {
    const bool can_narrow = window.upper - window.lower > kMarginStep;
    if (can_narrow && best > to_score(window.lower + kMarginStep)) window.lower += Discs{1};
    return window;
}

/// Divides the largest part by its moves, again and again.
class Division {
public:
    /// With an empty `guess`, every move is kept.
    Division(Proofs& proofs, Guess guess) : proofs_{proofs}, guess_{std::move(guess)} {}

    std::vector<SubPosition> into(std::size_t count, Bounds window) {
        offer({proofs_.root(), window});
        // The root itself is never a part, so that the results always name its best move.
        if (!parts_.empty()) divide_first();
        std::vector<SubPosition> moves{parts_.begin(), parts_.end()};
        const int fewest_empties = proofs_.root().empties() - kMostMovesBelow;
        while (!parts_.empty() && parts_.size() < count &&
               parts_.front().position.empties() > fewest_empties) {
            divide_first();
        }
        // If the game ends on every line, no result would be left to say so.
        return parts_.empty() ? moves : std::vector<SubPosition>{parts_.begin(), parts_.end()};
    }

private:
    void offer(SubPosition part) {
        if (settles(proofs_.bounds_of(part.position), part.window)) return;
        if (part.position.must_pass())
            part = {part.position.after(Move::pass()), negated(part.window)};
        BoardSet& boards = seen_[{part.window.lower, part.window.upper}];
        if (boards.insert(canonical(part.position.board())).second) parts_.push_back(part);
    }

    void divide_first() {
        auto [position, window] = parts_.front();
        parts_.pop_front();
        Bitboard others = position.legal_squares();
        if (guess_) {
            const Line best = guess_(position);
            offer({position.after(best.move), negated(window)});
            if (best.score >= to_score(window.upper + kSafeLead)) return;
            others ^= Bitboard::of(best.move.square());
            window = window_for_others(window, best.score);
        }
        for (const Square square : others) offer({position.after(square), negated(window)});
    }

    Proofs& proofs_;
    Guess guess_;
    std::deque<SubPosition> parts_;
    /// By window: one board can be needed in several.
    std::map<std::pair<Discs, Discs>, BoardSet> seen_;
};

}  // namespace

std::vector<SubPosition> parts_of(Proofs& proofs, Bounds window, std::size_t count) {
    return Division{proofs, {}}.into(count, window);
}

std::vector<SubPosition> likely_parts_of(Proofs& proofs, Bounds window, std::size_t count,
                                         const Guess& guess) {
    std::vector<SubPosition> parts = Division{proofs, guess}.into(count, window);
    return parts.size() >= count ? parts : parts_of(proofs, window, count);
}

}  // namespace outflank::split
