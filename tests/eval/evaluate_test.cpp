#include "eval/evaluate.hpp"

#include "eval/folding.hpp"
#include "search/searcher.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test {
namespace {

/// Unlike trained weights, these are not nearly symmetric by their nature.
std::shared_ptr<const Weights> random_weights(FlipRule rule) {
    Random random{5};
    WeightsFile file = WeightsFile::blank(rule);
    for (std::int16_t& weight : file.parameters) {
        weight = static_cast<std::int16_t>(random.between(-300, 300));
    }
    return std::make_shared<const Weights>(file, "random");
}

void check_symmetry(Cpu cpu) {
    Random random{6};
    for (const Rules rules : kAllRules) {
        const FlipRule rule = rule_set(rules).flip_rule;
        for (const auto& weights : {Weights::embedded(rule), random_weights(rule)}) {
            Searcher searcher{{.hash = Mebibytes{1}, .cpu = cpu, .weights = weights}};
            for (int i = 0; i < 100; ++i) {
                const Position position = random_position(random, rules, random.between(1, 60));
                const Board board = position.board();
                const Score expected =
                    scalar::evaluate(*weights, scalar::Node{board}, scalar::legal_moves(board));
                for (const Symmetry symmetry : kSymmetries) {
                    const Position image{
                        rules, {symmetry(board.mover), symmetry(board.opponent)}, Colour::Black};
                    REQUIRE(searcher.search({image, {.depth = Depth{0}}}).score == expected);
                }
            }
        }
    }
}

}  // namespace

TEST_CASE_ON_EACH_CPU("the evaluation is the same under the eight symmetries", check_symmetry)

TEST_CASE("readings kept up move by move equal those made afresh") {
    Random random{7};
    for (int round = 0; round < 60; ++round) {
        Position position{kAllRules[round % 3]};
        scalar::Node node{position.board()};
        while (!position.is_over()) {
            const std::vector<Move> moves = position.legal_moves();
            const Move move = moves[random.bits() % moves.size()];
            node = move.is_pass()
                       ? node.after_pass()
                       : scalar::Node{node, move.square(), position.flips(move.square())};
            position = position.after(move);
            REQUIRE(node.readings == scalar::Node{position.board()}.readings);
            REQUIRE(node.empties == position.empties());
        }
    }
}

TEST_CASE("folding leaves one parameter for each pair of mirror images") {
    // A shape of n squares that its mirror sorts into k groups has (3^n + 3^k) / 2.
    const int patterns = (19683 + 729) / 2 + (59049 + 729) / 2 + 59049 + (59049 + 243) / 2 +
                         4 * (6561 + 81) / 2 + (2187 + 81) / 2 + (729 + 27) / 2 + (243 + 27) / 2;
    CHECK(folding().parameter_count == patterns + 3 * kCountSlots);
}

}  // namespace outflank::test
