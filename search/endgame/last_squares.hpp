// The solver's last band: up to four empties, passed as arguments, with no move generation.
#pragma once

#include <algorithm>
#include <array>

#include "engine/kernels/last_move.hpp"
#include "search/endgame/bounds.hpp"
#include "search/parallel/worker.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class LastSquares {
public:
    static constexpr int kMostEmpties = 4;

    explicit LastSquares(Worker& worker) : worker_{worker} {}

    /// For exactly four empties. Those alone in their quadrant are tried first.
    Discs solve_four(Board board, Bitboard odd, Discs alpha) {
        Bitboard first = board.empty_squares() & odd;
        Bitboard second = board.empty_squares() & ~odd;
        std::array<Square, kMostEmpties> squares;
#pragma GCC unroll 4
        for (Square& square : squares) {
            const Bitboard source = first.any() ? first : second;
            square = source.first();
            first = first.without_first();
            second &= ~Bitboard::of(square);
        }
        return solve<kMostEmpties>(board, squares, alpha);
    }

private:
    template <int N>
    using Squares = std::array<Square, N>;

    template <int N>
    [[gnu::always_inline]] Discs solve(Board board, Squares<N> squares, Discs alpha) {
        worker_.count_nodes();
        if constexpr (N == 1) {
            return last_move_margin<Rule>(board, squares[0]);
        } else {
            const Discs best = best_move<N>(board, squares, alpha);
            if (best != kNoMove) [[likely]] {
                return best;
            }
            return pass<N>(board, squares, alpha);
        }
    }

    template <int N>
    [[gnu::noinline]] Discs pass(Board board, Squares<N> squares, Discs alpha) {
        const Discs reply = best_move<N>(board.after_pass(), squares, for_opponent(alpha));
        return reply == kNoMove ? board.final_margin() : -reply;
    }

    template <int N>
    [[gnu::always_inline]] Discs best_move(Board board, Squares<N> squares, Discs alpha) {
        std::array<Bitboard, N> flipped;
#pragma GCC unroll 4
        for (int i = 0; i < N; ++i) flipped[i] = flips<Rule>(board, squares[i]);
        Discs best = kNoMove;
#pragma GCC unroll 4
        for (int i = 0; i < N; ++i) {
            if (flipped[i].none()) continue;
            Squares<N - 1> rest;
#pragma GCC unroll 4
            for (int j = 0; j < N - 1; ++j) rest[j] = squares[j < i ? j : j + 1];
            const Board next = board.after(squares[i], flipped[i]);
            best = std::max(best, -solve<N - 1>(next, rest, for_opponent(alpha)));
            if (best > alpha) break;
        }
        return best;
    }

    Worker& worker_;
};

OUTFLANK_TARGET_END
