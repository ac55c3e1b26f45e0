#include "eval/evaluate.hpp"

#include "eval/embedded.hpp"
#include "eval/folding.hpp"
#include "search/searcher.hpp"
#include "tests/eval/plain_network.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"
#include "tools/train/cell_lookup.hpp"

namespace outflank::test {
namespace {

/// Unlike trained weights, these are not nearly symmetric by their nature.
WeightsFile random_weights(FlipRule rule) {
    Random random{5};
    WeightsFile file = WeightsFile::blank(rule);
    const auto scatter = [&](auto& weights, int size) {
        for (auto& weight : weights) {
            weight =
                static_cast<std::remove_reference_t<decltype(weight)>>(random.between(-size, size));
        }
    };
    for (Stage& stage : file.stages) {
        for (Cell& cell : stage.cells) scatter(cell, kLargestCellWeight);
        for (Head& head : stage.heads) {
            scatter(head.bias, 100);
            scatter(head.linear, 400);
            scatter(head.square, 20);
            head.offset = static_cast<std::int16_t>(random.between(-500, 500));
            for (Unit& unit : head.units) {
                scatter(unit.weights, 300);
                unit.bias = static_cast<std::int16_t>(random.between(-500, 1500));
                unit.output = static_cast<std::int16_t>(random.between(-500, 500));
            }
        }
    }
    return file;
}

/// The network as network.hpp defines it, a number at a time, from the cells that training moves.
Score plain_value(const WeightsFile& file, Board board) {
    train::CellsOfSample cells;
    scalar::look_up_cells(board, folding(), cells);
    const Stage& stage = file.stages[file.stage_of(board.empties())];
    const Head& head = stage.heads[head_of(board.empties())];
    return value_of_channels(head, [&](int corner, int channel) {
        const auto weight_of = [&](int source) {
            return stage.cells[cells[source][corner]][channel];
        };
        int sum = 0;
        for (int input = 0, core = kInputCount; input < kInputCount; ++input) {
            const bool has_core = input < kPatternCount && kPatterns[input].has_core();
            sum += std::clamp(weight_of(input) + (has_core ? weight_of(core++) : 0),
                              -kLargestCellWeight, kLargestCellWeight);
        }
        return sum;
    });
}

void check_values(Cpu cpu) {
    Random random{6};
    for (const WeightsFile& file : {WeightsFile::decode(embedded_weights(FlipRule::Lines), "lines"),
                                    random_weights(FlipRule::Lines)}) {
        Searcher searcher{{.hash = Mebibytes{1},
                           .cpu = cpu,
                           .weights = std::make_shared<const Weights>(file, "w")}};
        for (int i = 0; i < 200; ++i) {
            const Rules rules = i % 2 == 0 ? Rules::Othello : Rules::Reversi;
            const Board board = random_position(random, rules, random.between(1, 60)).board();
            if (scalar::legal_moves(board).none()) continue;
            const Score expected = plain_value(file, board);
            for (const Symmetry symmetry : kSymmetries) {
                const Position image{
                    rules, {symmetry(board.mover), symmetry(board.opponent)}, Colour::Black};
                REQUIRE(searcher.search({image, {.depth = Depth{0}}}).score == expected);
            }
        }
    }
}

}  // namespace

TEST_CASE_ON_EACH_CPU("the evaluation is the network's, under all eight symmetries", check_values)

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

TEST_CASE("a core is its pattern's first squares, and has the same mirrors") {
    const std::vector<NetworkShape::Squares>& patterns = NetworkShape::built_in().patterns;
    for (int shape = 0; shape < std::ssize(kShapes); ++shape) {
        if (kCoreOfShape[shape] < 0) continue;
        const NetworkShape::Squares& core = patterns.at(kCoreOfShape[shape]);
        CHECK(folding().rows_of(kCoreOfShape[shape]).size() == kCoreReadings);
        CHECK(std::equal(core.begin(), core.end(), patterns[shape].begin()));
        for (const Symmetry symmetry : kSymmetries) {
            const auto is_mirror_of = [&](Bitboard squares) {
                return symmetry(squares) == squares;
            };
            CHECK(is_mirror_of(footprint_of(core)) == is_mirror_of(footprint_of(patterns[shape])));
        }
    }
}

TEST_CASE("folding leaves one cell for each set of mirror images") {
    // By Burnside's lemma: the mean, over a shape's mirrors, of the readings that each leaves alone
    // times the corners that it does. A mirror along a diagonal leaves two, and any other none.
    const auto on_diagonal = [](int readings, int unmoved) {
        return (4 * readings + 2 * unmoved) / 2;
    };
    const int corner_shapes = on_diagonal(19683, 729) + 4 * 6561;
    const int rows = 4 * (4 * 6561 / 2);
    const int diagonals = on_diagonal(19683, 243) + on_diagonal(729, 27) + on_diagonal(2187, 81) +
                          (4 * 6561 + 2 * 6561 + 2 * 81) / 4;
    const int quadrants = on_diagonal(17 * 6 * 6, 17 * 6 * 6);
    CHECK(Folding{NetworkShape::of_version_2()}.cell_count ==
          corner_shapes + rows + diagonals + quadrants);
}

TEST_CASE("a searcher that changes rules forgets the other weights' values") {
    const ByColour<Bitboard> discs{Bitboard{0x1c08000000}, Bitboard{0x10100000}};
    const Request lines{{Rules::Othello, discs, Colour::Black}, {.depth = Depth{0}}};
    const Request chain{{Rules::Cascade, discs, Colour::Black}, {.depth = Depth{0}}};
    Searcher searcher{{.hash = Mebibytes{1}}};
    const Score first = searcher.search(lines).score;
    const Score second = searcher.search(chain).score;
    CHECK(second != first);
    CHECK(second == Searcher{{.hash = Mebibytes{1}}}.search(chain).score);
}

}  // namespace outflank::test
