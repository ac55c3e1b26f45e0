#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "engine/bitboard.hpp"
#include "eval/score.hpp"
#include "search/tuning.hpp"

namespace outflank {

/// How well a move on each square has lately done for each side. Positions that are searched one
/// after another are much alike, so this orders moves where evaluating them would cost too much.
class History {
public:
    /// `surplus` is how far the move's value was above what the node needed.
    void record(int empties, Square square, Score surplus) {
        const Score reach = to_score(Discs{tuning::kHistoryDiscs});
        Score& merit = merits_[empties % 2][square.index()];
        merit += (std::clamp(surplus, -reach, reach) - merit) / tuning::kHistoryMemory;
    }

    /// Takes the most promising square out of the set.
    Square take_best(int empties, Bitboard& squares) const {
        int best = std::numeric_limits<int>::min();
        for (const Square square : squares) {
            const int merit = merits_[empties % 2][square.index()].count();
            best = std::max(best, merit * kSquareCount + square.index());
        }
        const Square square{best & (kSquareCount - 1)};
        squares ^= Bitboard::of(square);
        return square;
    }

    void clear() { merits_ = {}; }

private:
    std::array<std::array<Score, kSquareCount>, 2> merits_{};
};

}  // namespace outflank
