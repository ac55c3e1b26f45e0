#include "tests/support/reference.hpp"

#include <algorithm>
#include <array>

namespace outflank::test::reference {
namespace {

enum class Cell : std::uint8_t { Empty, Mine, Theirs };

struct Grid {
    std::array<std::array<Cell, 8>, 8> cells{};

    explicit Grid(Board board) {
        for (const Square square : board.mover) cells[square.row()][square.column()] = Cell::Mine;
        for (const Square square : board.opponent)
            cells[square.row()][square.column()] = Cell::Theirs;
    }

    [[nodiscard]] Cell at(int x, int y) const {
        return x >= 0 && x < 8 && y >= 0 && y < 8 ? cells[y][x] : Cell::Empty;
    }

    Bitboard flip_line(int x, int y, int dx, int dy) {
        int length = 1;
        while (at(x + length * dx, y + length * dy) == Cell::Theirs) ++length;
        Bitboard flipped = kNoSquares;
        if (at(x + length * dx, y + length * dy) != Cell::Mine) return flipped;
        for (int i = 1; i < length; ++i) {
            cells[y + i * dy][x + i * dx] = Cell::Mine;
            flipped |= Bitboard::of(Square::at(x + i * dx, y + i * dy));
        }
        return flipped;
    }

    Bitboard place(Square square, FlipRule rule) {
        cells[square.row()][square.column()] = Cell::Mine;
        Bitboard lines = kNoSquares;
        for (int i = 0; i < 9; ++i) {
            if (i != 4) lines |= flip_line(square.column(), square.row(), i % 3 - 1, i / 3 - 1);
        }
        Bitboard all = lines;
        if (rule == FlipRule::Chain) {
            for (const Square flipped : lines) all |= place(flipped, rule);
        }
        return all;
    }
};

int alpha_beta(Board board, Rules rules, int alpha, int beta) {
    const Bitboard moves = legal_squares(board, rules);
    if (moves.none()) {
        if (legal_squares(board.after_pass(), rules).any()) {
            return -alpha_beta(board.after_pass(), rules, -beta, -alpha);
        }
        const int mine = board.mover.count();
        const int theirs = board.opponent.count();
        if (mine == theirs) return 0;
        return mine > theirs ? 64 - 2 * theirs : 2 * mine - 64;
    }
    for (const Square square : moves) {
        const Board next = board.after(square, flips(board, square, rule_set(rules).flip_rule));
        alpha = std::max(alpha, -alpha_beta(next, rules, -beta, -alpha));
        if (alpha >= beta) break;
    }
    return alpha;
}

}  // namespace

Bitboard flips(Board board, Square square, FlipRule rule) {
    return Grid{board}.place(square, rule);
}

Bitboard legal_squares(Board board, Rules rules) {
    const Bitboard open_centre = board.empty_squares() & kCentre;
    if (rules == Rules::Reversi && open_centre.any()) return open_centre;
    const Grid grid{board};
    Bitboard legal = kNoSquares;
    for (const Square square : board.empty_squares()) {
        if (Grid{grid}.place(square, FlipRule::Lines).any()) legal |= Bitboard::of(square);
    }
    return legal;
}

Discs solve(Board board, Rules rules) {
    return Discs{alpha_beta(board, rules, -65, 65)};
}

Bitboard ever_flipped(Board board, FlipRule rule) {
    Bitboard all = kNoSquares;
    for (const Board view : {board, board.after_pass()}) {
        for (const Square square : view.empty_squares()) {
            const Bitboard flipped = flips(view, square, rule);
            all |= flipped | ever_flipped(view.after(square, flipped), rule);
        }
    }
    return all;
}

}  // namespace outflank::test::reference
