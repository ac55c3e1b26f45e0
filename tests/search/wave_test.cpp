// Waves start at 12 empties and up, which is too deep for the reference solver. The oracle is the
// sorted band, which the reference checks, and which gets all the work of a root with 13 empties.
#include <algorithm>
#include <memory>

#include "eval/weights.hpp"
#include "search/searcher.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/replay.hpp"

namespace outflank::test::wave {
namespace {

constexpr int kMostEmptiesWithoutWaves = 13;

Score score_without_waves(Searcher& oracle, const Position& position) {
    if (position.empties() <= kMostEmptiesWithoutWaves || position.is_over()) {
        return oracle.search({.position = position}).score;
    }
    Score best = -kInfinity;
    for (const Move move : position.legal_moves()) {
        best = std::max(best, -score_without_waves(oracle, position.after(move)));
    }
    return best;
}

void check_scores(Searcher& searcher, int count, int empties) {
    Random random{31};
    Searcher oracle{{.hash = Mebibytes{1}}};
    for (int i = 0; i < count; ++i) {
        const Position position = i % 2 == 0 ? random_position(random, Rules::Othello, empties)
                                             : scattered_position(random, Rules::Othello, empties);
        INFO(position.cells() << ' ' << symbol_of(position.side()));
        const Result result = searcher.search({.position = position, .move_count = kAllMoves});
        for (const Line& line : result.lines) {
            REQUIRE(line.score == -score_without_waves(oracle, position.after(line.move)));
            REQUIRE(to_score(margin_after(position, line.pv)) == line.score);
        }
    }
}

/// An evaluator that calls every position even sends waves out for the side that is behind.
Searcher misled_searcher(Cpu cpu) {
    const auto blank = std::make_shared<Weights>(WeightsFile::blank(FlipRule::Lines), "blank");
    return Searcher{{.hash = Mebibytes{1}, .cpu = cpu, .weights = blank}};
}

void check_sound_waves(Cpu cpu) {
    Searcher searcher{{.hash = Mebibytes{1}, .cpu = cpu}};
    check_scores(searcher, 16, 14);
}

void check_misled_waves(Cpu cpu) {
    Searcher searcher = misled_searcher(cpu);
    check_scores(searcher, 16, 14);
}

}  // namespace

TEST_CASE_ON_EACH_CPU("waves prove the scores that a search without them does", check_sound_waves)
TEST_CASE_ON_EACH_CPU("waves that are full of gaps cost nodes and never a score",
                      check_misled_waves)

TEST_CASE("waves that outgrow their room cost nodes and never a score", "[slow]") {
    Searcher searcher = misled_searcher(best_cpu());
    check_scores(searcher, 8, 16);
}

}  // namespace outflank::test::wave
