#include "engine/kernels/kernels.hpp"

#include "engine/kernels/geometry.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/reference.hpp"

namespace outflank::test {
namespace {

/// Calls `check(kernels, position)` with played and scattered positions under every rule set.
template <typename Check>
void for_many_positions(Cpu cpu, int count, int fewest_empties, int most_empties, Check check) {
    Random random{1};
    for (const Rules rules : kAllRules) {
        for (int i = 0; i < count; ++i) {
            const int empties = random.between(fewest_empties, most_empties);
            const Position position = i % 2 == 0 ? random_position(random, rules, empties)
                                                 : scattered_position(random, rules, empties);
            INFO(rule_set(rules).name << ' ' << position.cells() << ' '
                                      << symbol_of(position.side()));
            check(kernels_for(cpu, rule_set(rules).flip_rule), position);
        }
    }
}

void check_moves_and_flips(Cpu cpu) {
    for_many_positions(cpu, 1000, 1, 60, [](const Kernels& kernels, const Position& position) {
        const Board board = position.board();
        REQUIRE(kernels.legal_moves(board) == reference::legal_squares(board, Rules::Othello));
        REQUIRE(position.legal_squares() == reference::legal_squares(board, position.rules()));
        for (const Square square : board.empty_squares()) {
            const FlipRule rule = rule_set(position.rules()).flip_rule;
            REQUIRE(kernels.flips(board, square) == reference::flips(board, square, rule));
        }
    });
}

void check_last_move(Cpu cpu) {
    for_many_positions(cpu, 2000, 1, 1, [](const Kernels& kernels, const Position& position) {
        const Board board = position.board();
        if (position.in_opening()) return;
        REQUIRE(kernels.last_move_margin(board, board.empty_squares().first()) ==
                reference::solve(board, position.rules()));
    });
}

/// Random boards seldom fill a long diagonal in the one way that a wrong table entry needs.
void check_every_last_line(Cpu cpu) {
    const Kernels& kernels = kernels_for(cpu, FlipRule::Lines);
    int wrong = 0;
    for (const Square square : kAllSquares) {
        const Rays& rays = kRays[square.index()];
        for (int axis = 0; axis < kAxisCount; ++axis) {
            const std::uint64_t line = (rays.rising[axis] | rays.falling[axis]).bits();
            for (std::uint64_t subset = line; subset != 0; subset = (subset - 1) & line) {
                const Board board{Bitboard{subset}, ~(Bitboard{subset} | Bitboard::of(square))};
                for (const Board view : {board, board.after_pass()}) {
                    const Discs expected = reference::solve(view, Rules::Othello);
                    wrong += kernels.last_move_margin(view, square) == expected ? 0 : 1;
                }
            }
        }
    }
    CHECK(wrong == 0);
}

void check_stability(Cpu cpu) {
    int found = 0;
    for_many_positions(cpu, 300, 1, 6, [&](const Kernels& kernels, const Position& position) {
        const Board board = position.board();
        const Bitboard stable = kernels.stable_opponent_discs(board);
        const FlipRule rule = rule_set(position.rules()).flip_rule;
        REQUIRE((stable & (~board.opponent | reference::ever_flipped(board, rule))).none());
        REQUIRE((board.opponent & kCorners & ~stable).none());
        found += stable.count();
    });
    CHECK(found > 900 * 8);
}

}  // namespace

TEST_CASE_ON_EACH_CPU("moves and flips agree with the reference", check_moves_and_flips)
TEST_CASE_ON_EACH_CPU("the last move's margin agrees with the reference", check_last_move)
TEST_CASE_ON_EACH_CPU("the last move is right for every filling of every line",
                      check_every_last_line)
TEST_CASE_ON_EACH_CPU("no sequence of moves flips a stable disc", check_stability)

TEST_CASE("a path that cannot run is refused") {
    CHECK_THROWS_WITH(kernels_for(foreign_cpu(), FlipRule::Lines), contains(" path cannot run"));
}

}  // namespace outflank::test
