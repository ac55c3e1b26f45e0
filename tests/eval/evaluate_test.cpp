#include "eval/evaluate.hpp"

#include "eval/embedded.hpp"
#include "eval/folding.hpp"
#include "search/searcher.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"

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
        }
    }
    return file;
}

/// The network as network.hpp defines it, a number at a time.
Score plain_value(const WeightsFile& file, Board board) {
    const scalar::Node node{board};
    const scalar::NetworkInputs inputs{node, scalar::legal_moves(board)};
    const Stage& stage = file.stages[file.stage_of(node.empties)];
    const Head& head = stage.heads[head_of(node.empties)];
    std::int64_t total = 0;
    for (int channel = 0; channel < kChannels; ++channel) {
        std::int64_t squares = 0;
        for (int corner = 0; corner < kCornerCount; ++corner) {
            std::int64_t sum = head.bias[channel];
            for (int input = 0; input < kInputCount; ++input) {
                const Folding::Row& row = folding().rows[inputs.slot(input)];
                sum += stage.cells[row[kFacingCell[input][corner]]][channel];
            }
            const std::int64_t active = std::clamp<std::int64_t>(sum, 0, kChannelCeiling);
            squares += active * active;
            total += sum * head.linear[channel];
        }
        total += squares / 2 * head.square[channel];
    }
    return std::clamp(Score{static_cast<int>(total >> Head::kShift) + head.offset}, -kBestEstimate,
                      kBestEstimate);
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
