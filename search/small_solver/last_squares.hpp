// The solver's last band: up to three empties, passed as arguments, with no move generation.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/kernels/last_move.hpp"
#include "search/parallel/worker.hpp"
#include "search/small_solver/bounds.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class LastSquares {
public:
    static constexpr int kMostEmpties = 3;

    explicit LastSquares(Worker& worker) : worker_{worker} {}

    /// For exactly three empties. One in an `odd` quadrant is tried first.
    OUTFLANK_INLINE Discs solve_three(Board board, Bitboard odd, Discs alpha) {
        Bitboard rest = board.empty_squares();
        const Square first = take(rest, odd);
        return solve(board, alpha, first, rest.first(), rest.without_first().first());
    }

    /// For at most two.
    Discs solve_fewer(Board board, Discs alpha) {
        const Bitboard empty = board.empty_squares();
        if (empty.none()) return board.final_margin();
        if (empty.count() == 1) return solve(board, alpha, empty.first());
        return solve(board, alpha, empty.first(), empty.without_first().first());
    }

private:
    OUTFLANK_INLINE Discs solve(Board board, Discs /*alpha*/, Square last) {
        worker_.count_nodes();
        return last_move_margin<Rule>(board, last);
    }

    template <typename... Squares>
    OUTFLANK_INLINE Discs solve(Board board, Discs alpha, Squares... squares) {
        worker_.count_nodes();
        const Discs best = best_move(board, alpha, squares...);
        if (best != kNoMove) [[likely]] {
            return best;
        }
        return pass(worker_, board, alpha, squares...);
    }

    template <typename... Squares>
    [[gnu::noinline]] static Discs pass(Worker& worker, Board board, Discs alpha,
                                        Squares... squares) {
        const Discs reply =
            LastSquares{worker}.best_move(board.after_pass(), for_opponent(alpha), squares...);
        return reply == kNoMove ? board.final_margin() : -reply;
    }

    template <typename... Squares>
    OUTFLANK_INLINE Discs best_move(Board board, Discs alpha, Squares... squares) {
        // All flips are under way before the first branch, so that a mispredicted one costs less.
        return try_in_turn(board, alpha, Try{squares, flips<Rule>(board, squares)}...);
    }

    struct Try {
        Square square;
        Bitboard flipped;
    };

    OUTFLANK_INLINE Discs try_in_turn(Board board, Discs alpha, Try a, Try b) {
        const Discs best = margin_of(board, alpha, a, b);
        return best > alpha ? best : std::max(best, margin_of(board, alpha, b, a));
    }

    OUTFLANK_INLINE Discs try_in_turn(Board board, Discs alpha, Try a, Try b, Try c) {
        Discs best = margin_of(board, alpha, a, b, c);
        if (best <= alpha) best = std::max(best, margin_of(board, alpha, b, a, c));
        return best > alpha ? best : std::max(best, margin_of(board, alpha, c, a, b));
    }

    template <typename... Tries>
    OUTFLANK_INLINE Discs margin_of(Board board, Discs alpha, Try move, Tries... rest) {
        if (move.flipped.none()) return kNoMove;
        return -solve(board.after(move.square, move.flipped), for_opponent(alpha), rest.square...);
    }

    Worker& worker_;
};

OUTFLANK_TARGET_END
