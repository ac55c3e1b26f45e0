// These write their files by hand, as docs/training.md describes them.
#include <algorithm>
#include <cmath>

#include "base/envelope.hpp"
#include "eval/evaluate.hpp"
#include "eval/folding.hpp"
#include "tests/eval/plain_network.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test {
namespace {

/// Spread evenly from `-size` to `size`.
int scrambled(std::uint32_t index, int size) {
    const std::uint32_t product = index * 2654435761U;
    return static_cast<int>(((product ^ product >> 15) * 40503U >> 8) % (2 * size + 1)) - size;
}

Head scrambled_head(int number, const NetworkShape& shape) {
    Head head{.offset = static_cast<std::int16_t>(scrambled(number, 500))};
    for (int i = 0; i < shape.channels; ++i) {
        head.bias[i] = static_cast<std::int16_t>(scrambled(100 * number + i, 100));
        head.linear[i] = static_cast<std::int16_t>(scrambled(100 * number + i, 400));
        head.square[i] = static_cast<std::int16_t>(scrambled(100 * number + i, 20));
    }
    for (int i = 0; i < shape.units; ++i) {
        Unit& unit = head.units[i];
        for (int j = 0; j < shape.channels; ++j) {
            unit.weights[j] = static_cast<std::int16_t>(scrambled(100 * number + 8 * i + j, 900));
        }
        unit.bias = static_cast<std::int16_t>(scrambled(number + i, 500) + 500);
        unit.output = static_cast<std::int16_t>(scrambled(number + 2 * i, 500));
    }
    return head;
}

void append_scrambled_heads(std::string& bytes, int stage, const NetworkShape& shape) {
    for (int i = 0; i < kHeadCount; ++i) {
        const Head head = scrambled_head(stage * kHeadCount + i, shape);
        for (const Head::PerChannel& part : {head.bias, head.linear, head.square}) {
            append_values(bytes, std::span{part}.first(shape.channels));
        }
        append_value(bytes, head.offset);
        for (const Unit& unit : std::span{head.units}.first(shape.units)) {
            append_values(bytes, std::span{unit.weights}.first(shape.channels));
            append_value(bytes, unit.bias);
            append_value(bytes, unit.output);
        }
    }
}

/// `rest` follows the first flip rule and an error model of zeros.
WeightsFile decode_sealed(std::uint32_t version, const std::string& rest) {
    const Envelope envelope{.magic = "OFLKWGTS", .version = version};
    return WeightsFile::decode(envelope.seal(std::string(4 + 10 * 8, '\0') + rest), "my.w");
}

std::string bytes_of(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += static_cast<char>(value);
    return bytes;
}

Score static_value(const Weights& weights, Board board) {
    return scalar::evaluate(weights, scalar::Node{board}, scalar::legal_moves(board));
}

/// Weights of eight channels in three stages, of which the second is a branch.
class NarrowWeights {
public:
    explicit NarrowWeights(NetworkShape shape) : shape_{std::move(shape)}, folding_{shape_} {}

    [[nodiscard]] WeightsFile file() const {
        std::string bytes;
        shape_.append_to(bytes);
        bytes += bytes_of({3, 0, 0, kSecondStage, 1, kThirdStage, 0});
        for (int stage = 0; stage < 3; ++stage) {
            append_scrambled_heads(bytes, stage, shape_);
            for (int cell = 0; cell < folding_.cell_count; ++cell) append_cell(bytes, stage, cell);
        }
        return decode_sealed(3, bytes);
    }

    /// With no use of the built-in shape.
    [[nodiscard]] Score value(Board board) const {
        const int empties = board.empties();
        const int stage = (empties >= kSecondStage ? 1 : 0) + (empties >= kThirdStage ? 1 : 0);
        const Head head = scrambled_head(stage * kHeadCount + head_of(empties), shape_);
        const auto cells = cells_by_corner(board);
        return value_of_channels(head, [&](int corner, int channel) {
            int sum = 0;
            for (const int cell : cells[corner]) {
                sum += stored(stage, cell, channel) + (stage == 1 ? stored(0, cell, channel) : 0);
            }
            return channel < shape_.channels ? sum : 0;
        });
    }

private:
    static constexpr int kSecondStage = 15;
    static constexpr int kThirdStage = 40;
    static constexpr int kPlanes = 5;

    static int stored(int stage, int cell, int channel) {
        return scrambled((cell * 3 + stage) * 8 + channel, 15);
    }

    static void append_cell(std::string& bytes, int stage, int cell) {
        std::array<int, kPlanes> planes{};
        for (int channel = 0; channel < 8; ++channel) {
            const int weight = stored(stage, cell, channel);
            const int code = 2 * std::abs(weight) - (weight < 0 ? 1 : 0);
            for (int i = 0; i < kPlanes; ++i) planes[i] |= (code >> i & 1) << channel;
        }
        bytes += bytes_of({kPlanes, planes[4], planes[3], planes[2], planes[1], planes[0]});
    }

    [[nodiscard]] std::array<std::vector<int>, kCornerCount> cells_by_corner(Board board) const {
        std::array<std::vector<int>, kCornerCount> cells;
        const auto add = [&](const Folding::Row& row, Symmetry symmetry) {
            for (int i = 0; i < kCornerCount; ++i)
                cells[corner_image(symmetry, i)].push_back(row[i]);
        };
        for (std::size_t i = 0; i < shape_.patterns.size(); ++i) {
            std::vector<Bitboard> laid;
            for (const Symmetry symmetry : kSymmetries) {
                const Bitboard image = symmetry(footprint_of(shape_.patterns[i]));
                if (std::find(laid.begin(), laid.end(), image) != laid.end()) continue;
                laid.push_back(image);
                add(folding_.rows_of(i)[reading(board, shape_.patterns[i], symmetry)], symmetry);
            }
        }
        for (int i = 0; i < kCornerCount && shape_.has_quadrants; ++i) {
            const auto count = [i](Bitboard squares) { return (squares & kQuadrants[i]).count(); };
            const int counts =
                quadrant_reading(count(board.empty_squares()), count(scalar::legal_moves(board)),
                                 count(scalar::legal_moves(board.after_pass())));
            add(folding_.rows_of(shape_.patterns.size())[counts], kSymmetries[i]);
        }
        return cells;
    }

    static int reading(Board board, const NetworkShape::Squares& pattern, Symmetry symmetry) {
        int number = 0;
        for (std::size_t digit = pattern.size(); digit-- > 0;) {
            const Square square = symmetry(pattern[digit]);
            number = 3 * number + 1 + (board.mover.contains(square) ? 1 : 0) -
                     (board.opponent.contains(square) ? 1 : 0);
        }
        return number;
    }

    NetworkShape shape_;
    Folding folding_;
};

NetworkShape::Squares squares_named(std::string_view names) {
    const Pattern pattern = Pattern::of(names, kSymmetries.front());
    return {pattern.squares.begin(), pattern.squares.begin() + pattern.size};
}

}  // namespace

TEST_CASE("weights of a narrower shape are widened to the same values") {
    // A whole pattern, one with its squares in another order, and parts of three.
    NetworkShape shape{
        .channels = 8, .units = GENERATE(0, 3), .has_quadrants = GENERATE(false, true)};
    for (const char* const names : {"f1 e2 d3 c4 b5 a6", "d4 a1 b2 c3 e5 f6 h8 g7", "b1 c1 d1 d2",
                                    "a1 b1 a2", "a3 d3 e3 h3"}) {
        shape.patterns.push_back(squares_named(names));
    }
    const NarrowWeights narrow{shape};
    const Weights weights{narrow.file(), "widened"};
    Random random{9};
    for (int empties = 1; empties < 60; ++empties) {
        const Board board = random_position(random, Rules::Othello, empties).board();
        if (scalar::legal_moves(board).none()) continue;
        REQUIRE(static_value(weights, board) == narrow.value(board));
    }
}

TEST_CASE("weights of format version 2 give the values that release 0.1.0 gave") {
    constexpr int kReleasedCells = 176094;
    constexpr int kPeriod = 10007;
    std::string period;
    for (int i = 0; i < kPeriod; ++i) period += static_cast<char>(scrambled(i, 31));
    std::string bytes;
    for (int stage = 0; stage < 2; ++stage) {
        append_scrambled_heads(bytes, stage, NetworkShape::of_version_2());
        const std::size_t end = bytes.size() + std::size_t{32} * kReleasedCells;
        bytes.append(period, stage);
        while (bytes.size() < end) bytes += period;
        bytes.resize(end);
    }
    const Weights weights{decode_sealed(2, bytes), "released"};

    struct Known {
        std::uint64_t mover;
        std::uint64_t opponent;
        double discs;
    };
    // By that release's `solve --depth 0 --weights`, on the same bytes.
    constexpr std::array<Known, 6> kReleasedValues{
        {{0x524484b2ae84b873, 0xad91734d113b478c, 4.23},
         {0xb80d1a1019048484, 0x04d285eae4912248, -0.06},
         {0x20800e8653200728, 0x9a70e03988015887, -9.65},
         {0x1c80e4200a840800, 0x8200099810781232, -17.33},
         {0x0000881810002046, 0x004202e008018400, 1.88},
         {0x2000100100000000, 0x0240001818000000, -1.57}}};
    for (const Known& known : kReleasedValues) {
        const Score value =
            static_value(weights, {Bitboard{known.mover}, Bitboard{known.opponent}});
        CHECK(std::abs(in_discs(value) - known.discs) < 0.0051);
    }
}

TEST_CASE("a weights header that is unsound, or asks for more than the build has, is refused") {
    const auto refuses = [](std::initializer_list<int> header, const std::string& cause) {
        CHECK_THROWS_WITH(decode_sealed(3, bytes_of(header)), contains("my.w: " + cause));
    };
    refuses({12, 0}, "12 channels are not groups of 8");
    refuses({0, 16, 0, 0, 0}, "the weights need 4096 channels");
    refuses({8, 0, 200, 0, 0}, "the weights need 200 hidden units");
    refuses({8, 0, 0, 1, 0}, "a pattern has no squares");
    refuses({8, 0, 0, 1, 1, 64}, "a pattern has a square off the board");
    refuses({8, 0, 0, 1, 2, 5, 5}, "a pattern has a square twice");
    refuses({8, 0, 0, 1, 3, 0, 20, 63, 0}, "the weights need the pattern a1 e3 h8");
    refuses({8, 0, 0, 2, 2, 27, 36, 2, 27, 36, 0}, "the weights need the pattern d4 e5");
    refuses({8, 0, 0, 0, 1, 200}, "the weights need input 200");
    refuses({8, 0, 0, 0, 2, 0, 0}, "an input is listed twice");
    refuses({8, 0, 0, 0, 0, 0}, "weights have 1 to 16 stages, not 0");
    refuses({8, 0, 0, 0, 0, 17}, "weights have 1 to 16 stages, not 17");
    refuses({8, 0, 0, 0, 0, 2, 0, 0, 0, 0}, "the stages are out of order");
    refuses({8, 0, 0, 0, 0, 1, 5, 0}, "no stage serves the end of the game");
    refuses({8, 0, 0, 0, 0, 1, 0, 1}, "the first stage is a branch of none");
    refuses({8, 0, 0, 0, 0, 1, 0, 0}, "the file is cut off");
}

}  // namespace outflank::test
