#include "engine/perft.hpp"

#include <fstream>

#include "tests/support/each_cpu.hpp"
#include "tests/support/program.hpp"

namespace outflank::test {
namespace {

void check_perft_table(Cpu cpu) {
    std::ifstream table{data_file("perft.tsv")};
    std::string rules;
    int depth = 0;
    int rows = 0;
    for (std::uint64_t leaves = 0; table >> rules >> depth >> leaves; ++rows) {
        INFO(rules << " at depth " << depth);
        CHECK(perft(Position{rules_named(rules).value()}, depth, cpu) == leaves);
    }
    CHECK(rows == 32);
}

}  // namespace

TEST_CASE_ON_EACH_CPU("perft matches an independent referee", check_perft_table)

}  // namespace outflank::test
