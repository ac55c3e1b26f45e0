#include "eval/weights_file.hpp"

#include "base/random.hpp"
#include "eval/cell_packing.hpp"
#include "eval/embedded.hpp"
#include "eval/weights.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace outflank::test {

TEST_CASE("weights survive their file, in which a stage that is a copy costs little") {
    WeightsFile file = WeightsFile::decode(embedded_weights(FlipRule::Chain), "embedded");
    CHECK(file.flip_rule == FlipRule::Chain);
    file.stages.resize(1);
    file.split_at(11);
    file.stages[0].cells[5].fill(-kLargestCellWeight);
    file.stages[1].cells[5].fill(kLargestCellWeight);
    const std::string bytes = file.encode();
    CHECK(bool{WeightsFile::decode(bytes, "my.w") == file});
    CHECK(bytes.size() < file.stages[0].cells.size() * sizeof(Cell) * 2 / 3);
}

TEST_CASE("splitting a stage makes a branch that is a copy") {
    WeightsFile file{.stages = {{.fewest_empties = 0}, {.fewest_empties = 22}}};
    file.stages[1].heads[3].offset = 7;
    for (const int empties : {30, 22, 30}) file.split_at(empties);
    REQUIRE(file.stages.size() == 3);
    CHECK(file.stage_of(21) == 0);
    CHECK(file.stage_of(29) == 1);
    CHECK(file.stage_of(30) == 2);
    CHECK(file.stages[2].is_branch);
    CHECK(file.stages[2].heads == file.stages[1].heads);
    for (int empties = 1; file.stages.size() < WeightsFile::kMostStages; ++empties) {
        file.split_at(empties);
    }
    CHECK_THROWS_WITH(file.split_at(50), contains("1 to 16 stages"));
}

TEST_CASE("packed cells that are unsound are refused") {
    const auto unpack = [](const std::string& bytes) {
        ByteReader reader{bytes};
        Cell cell{};
        add_packed(reader, 8, {&cell, 1});
    };
    CHECK_THROWS_WITH(unpack("\x08" + std::string(8, '\0')), "a cell has too many bits");
    CHECK_THROWS_WITH(unpack("\x06" + std::string(6, '\xff')), "a weight is out of range");
    CHECK_THROWS_WITH(unpack("\x05" + std::string(4, '\0')), "the file is cut off");
    CHECK_NOTHROW(unpack("\x05" + std::string(5, '\0')));
}

TEST_CASE("the embedded weights stay within 48 MB, and their tables within 300 MB") {
    std::size_t stored = 0;
    std::size_t tables = 0;
    for (const FlipRule rule : {FlipRule::Lines, FlipRule::Chain}) {
        stored += embedded_weights(rule).size() + embedded_guide(rule).size();
        tables += WeightsFile::decode(embedded_weights(rule), "embedded").stages.size() *
                  kSlotCount * sizeof(Weights::Row);
    }
    CHECK(stored <= 48'000'000);
    // With the stored bytes and the default hash table, that is about 400 MB resident.
    CHECK(tables <= 300'000'000);
}

TEST_CASE("a weights file that is cut off or damaged is refused by name") {
    const std::string good{embedded_weights(FlipRule::Lines)};
    const auto decode = [](const std::string& bytes) { return WeightsFile::decode(bytes, "my.w"); };
    CHECK_THROWS_WITH(decode(""), "my.w: not an outflank weights file");
    CHECK_THROWS_WITH(decode(good.substr(0, 10)), "my.w: the file is cut off");
    CHECK_THROWS_WITH(decode(good.substr(0, good.size() - 1)), "my.w: the file is cut off");
    CHECK_THROWS_WITH(decode(good + "x"), contains("damaged"));

    std::string newer = good;
    newer[8] = 99;
    CHECK_THROWS_WITH(decode(newer),
                      contains("version 99 is unknown; this outflank reads versions 2 to 3"));

    Random random{8};
    for (std::size_t i = 0; i < 32; ++i) {
        std::string damaged = good;
        damaged[i < 28 ? i : random.bits() % good.size()] ^= 4;
        CHECK_THROWS_WITH(decode(damaged), contains("my.w: "));
    }
}

TEST_CASE("loaded weights have the checksum that their file stores, whatever its version") {
    const TemporaryFolder folder;
    const std::string_view bytes = embedded_weights(FlipRule::Lines);
    CHECK(Weights::load(folder.write("my.w", bytes))->checksum() ==
          WeightsFile::checksum_in(bytes));
}

TEST_CASE("weights serve only the rule sets that flip as theirs did") {
    const auto weights = Weights::embedded(FlipRule::Lines);
    CHECK_NOTHROW(weights->require_fit_for(Rules::Reversi));
    CHECK_THROWS_WITH(weights->require_fit_for(Rules::Cascade),
                      contains("for othello and reversi, not for cascade"));
}

}  // namespace outflank::test
