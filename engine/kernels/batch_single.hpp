// Batches of one move. batch.hpp says what each name means.
#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "engine/kernels/moves.hpp"

OUTFLANK_TARGET_BEGIN

using Batch = Bitboard;
inline constexpr int kBatchWidth = 1;
inline constexpr int kMostRanked = 16;

OUTFLANK_INLINE Batch singles_of(Bitboard squares) {
    return squares ^ squares.without_first();
}

template <FlipRule Rule>
OUTFLANK_INLINE Batch flips(Board board, Batch square) {
    return flips<Rule>(board, square.first());
}

OUTFLANK_INLINE Batch legal_moves(Batch mover, Batch opponent) {
    return legal_moves(Board{mover, opponent});
}

OUTFLANK_INLINE int count_times(Batch squares, int weight) {
    return squares.count() * weight;
}

OUTFLANK_INLINE int any_times(Batch squares, int weight) {
    return static_cast<int>(squares.any()) * weight;
}

OUTFLANK_INLINE void store(Batch squares, Bitboard* out) {
    *out = squares;
}

class Ranking {
public:
    explicit Ranking(int count) : count_{count} {}

    void set_costs(int place, int cost) { keys_[place] = cost * kMostRanked + place; }

    int take_cheapest() {
        int least = keys_[0];
        for (int place = 1; place < count_; ++place) least = std::min(least, keys_[place]);
        const int place = least & (kMostRanked - 1);
        keys_[place] = std::numeric_limits<int>::max();
        return place;
    }

private:
    std::array<int, kMostRanked> keys_{};
    int count_;
};

OUTFLANK_TARGET_END
