#pragma once

#include <array>
#include <limits>
#include <utility>

#include "engine/kernels/moves.hpp"

OUTFLANK_TARGET_BEGIN

struct Child {
    Bitboard flipped;
    /// The opponent's moves afterwards.
    Bitboard replies;
    /// The child of least cost is searched first.
    int cost;
    Square square;
};

inline constexpr int kSearchFirst = std::numeric_limits<int>::min();

/// A node's moves, on the stack. A set-up board can have more than any game reaches.
class MoveList {
public:
    MoveList() {}  // NOLINT(modernize-use-equals-default): this one never zeroes the array

    template <FlipRule Rule>
    OUTFLANK_INLINE Child& add(Board board, Square square) {
        return add(board, square, flips<Rule>(board, square));
    }
    /// Filled in place: a copy of fields that were just written would stall.
    OUTFLANK_INLINE Child& add(Board board, Square square, Bitboard flipped) {
        Child& child = children_[size_++];
        child.flipped = flipped;
        child.replies = legal_moves(board.after(square, flipped));
        child.cost = 0;
        child.square = square;
        return child;
    }
    void remove(int index) { children_[index] = children_[--size_]; }

    [[nodiscard]] int size() const { return size_; }
    const Child& operator[](int index) const { return children_[index]; }
    [[nodiscard]] Child* begin() { return children_.data(); }
    [[nodiscard]] Child* end() { return children_.data() + size_; }

    /// By insertion, which is stable and the fastest for so few. Those before `first` stay.
    void sort(int first = 0) {
        for (int i = first + 1; i < size_; ++i) {
            const Child child = children_[i];
            int place = i;
            for (; place > first && children_[place - 1].cost > child.cost; --place) {
                children_[place] = children_[place - 1];
            }
            children_[place] = child;
        }
    }

private:
    std::array<Child, kSquareCount> children_;
    int size_ = 0;
};

OUTFLANK_TARGET_END
