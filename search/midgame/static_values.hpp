// Static values of a node and of its moves, by way of the thread's caches.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <span>

#include "engine/kernels/sibling_flips.hpp"
#include "eval/evaluate.hpp"
#include "search/parallel/worker.hpp"

OUTFLANK_TARGET_BEGIN

template <FlipRule Rule>
class StaticValues {
public:
    struct Found {
        Score value;
        Square square;
    };

    StaticValues(const Weights& weights, Worker& worker) : weights_{weights}, worker_{worker} {}

    /// `moves` are the mover's.
    Score of(const Node& node, Bitboard moves) {
        return worker_.values().value_of(node.board, [&] {
            worker_.count_nodes();
            return evaluate(weights_, node, moves);
        });
    }

    /// The readings are brought up to date only if the value is not known.
    OUTFLANK_INLINE Score of_move(const Node& node, Square square, Bitboard flipped) {
        return -worker_.values().value_of(node.board.after(square, flipped), [&] {
            worker_.count_nodes();
            const Node child{node, square, flipped};
            return evaluate(weights_, child, legal_moves(child.board));
        });
    }

    OUTFLANK_INLINE void prefetch_move(const Node& node, Square square, Bitboard flipped) {
        worker_.values().prefetch(node.board.after(square, flipped));
    }

    /// The first move that is worth `enough`, trying the likeliest first; or else the best of all.
    Found find_move(const Node& node, Bitboard moves, Score enough) {
        MoveGains& gains = worker_.gains();
        std::array<MoveGains::Key, kSquareCount> keys;
        // Each is an expected gain, with the square in its low bits.
        std::array<int, kSquareCount> ranks;
        int left = 0;
        const auto rank = [&](Square square, Bitboard flipped) {
            const int at = square.index();
            prefetch_move(node, square, flipped);
            keys[at] = MoveGains::key_of(flipped | Bitboard::of(square), node.empties);
            ranks[left++] = gains.expected(keys[at]).count() * kSquareCount + at;
        };
        const FlipsBySquare all_flips = flips_of_each<Rule>(node.board, moves, rank);

        const Score before = of(node, moves);
        Found best{-kInfinity, Square{0}};
        for (int last = std::numeric_limits<int>::max(), count = left; left > 0; --left) {
            last = highest_below(last, std::span{ranks}.first(count));
            const Square square{last & (kSquareCount - 1)};
            const Score value = of_move(node, square, all_flips[square.index()]);
            gains.note(keys[square.index()], value - before);
            if (value > best.value) best = {value, square};
            if (value >= enough) break;
        }
        return best;
    }

private:
    /// With no branch but the loop's, unlike a sort.
    OUTFLANK_INLINE static int highest_below(int limit, std::span<const int> ranks) {
        constexpr int kNone = std::numeric_limits<int>::min();
        int highest = kNone;
        for (const int rank : ranks) highest = std::max(highest, rank < limit ? rank : kNone);
        return highest;
    }

    const Weights& weights_;
    Worker& worker_;
};

OUTFLANK_TARGET_END
