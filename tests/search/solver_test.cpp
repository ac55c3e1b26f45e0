#include "search/searcher.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/replay.hpp"

namespace outflank::test {
namespace {

void require_proof(const Position& position, const Result& result) {
    REQUIRE(result.exact);
    REQUIRE(result.bounds.is_exact());
    REQUIRE(to_score(result.bounds.lower) == result.score);
    for (const Line& line : result.lines) {
        REQUIRE(line.pv.front() == line.move);
        REQUIRE(to_score(margin_after(position, line.pv)) == line.score);
    }
}

void check_against_reference(Cpu cpu) {
    Random random{11};
    Searcher searcher{{.hash = Mebibytes{1}, .cpu = cpu}};
    for (int i = 0; i < 240; ++i) {
        const Rules rules = kAllRules[i % 3];
        const int empties = random.between(1, 8);
        const Position position = i % 2 == 0 ? random_position(random, rules, empties)
                                             : scattered_position(random, rules, empties);
        INFO(rule_set(rules).name << ' ' << position.cells() << ' ' << symbol_of(position.side()));
        const Result result = searcher.search({.position = position, .move_count = kAllMoves});
        require_proof(position, result);
        REQUIRE(result.score == to_score(reference::solve(position.board(), rules)));
        REQUIRE(result.lines.size() == position.legal_moves().size());
        for (const Line& line : result.lines) {
            REQUIRE(line.score ==
                    -to_score(reference::solve(position.after(line.move).board(), rules)));
        }
    }
}

void check_same_tree_as_scalar(Cpu cpu) {
    Random random{12};
    Searcher plain{{.hash = Mebibytes{1}, .cpu = Cpu::Scalar}};
    Searcher other{{.hash = Mebibytes{1}, .cpu = cpu}};
    for (const Rules rules : kAllRules) {
        const Request endgame{.position = random_position(random, rules, 18)};
        const Request midgame{random_position(random, rules, 40), {.depth = Depth{8}}};
        for (const Request& request : {endgame, midgame}) {
            const Result expected = plain.search(request);
            const Result result = other.search(request);
            CHECK(result.nodes == expected.nodes);
            CHECK(result.score == expected.score);
            CHECK(result.lines.front().pv == expected.lines.front().pv);
        }
    }
}

}  // namespace

TEST_CASE_ON_EACH_CPU("every move's exact score agrees with the reference", check_against_reference)
TEST_CASE_ON_EACH_CPU("one thread searches the same nodes as a scalar one",
                      check_same_tree_as_scalar)

TEST_CASE("many threads and a tiny table prove the same scores as one thread", "[threads]") {
    Random random{13};
    Searcher alone;
    Searcher team{{.threads = 7, .hash = Mebibytes{1}}};
    for (int i = 0; i < 9; ++i) {
        const Position position = random_position(random, kAllRules[i % 3], 18);
        const Result result = team.search({.position = position});
        require_proof(position, result);
        REQUIRE(result.score == alone.search({.position = position}).score);
    }
}

TEST_CASE("threads that test both sides of the expected score at once prove true bounds",
          "[threads]") {
    Random random{17};
    Searcher alone;
    Searcher team{{.threads = 3, .hash = Mebibytes{1}}};
    for (int i = 0; i < 24; ++i) {
        const Position position = random_position(random, kAllRules[i % 3], 15);
        const Discs truth = alone.search({.position = position}).bounds.lower;
        const Discs lower = truth + Discs{random.between(-5, 1)};
        const Bounds window{lower, lower + Discs{random.between(1, 7)}};
        CAPTURE(position.cells(), window.lower.count(), window.upper.count());
        const Bounds proved = team.search({.position = position, .window = window}).bounds;
        REQUIRE((proved.lower <= truth && truth <= proved.upper));
        REQUIRE(
            (proved.is_exact() || proved.upper <= window.lower || proved.lower >= window.upper));
    }
}

TEST_CASE("an exact solve after selective and stopped searches equals a fresh one", "[threads]") {
    Random random{14};
    Searcher used{{.threads = 2}};
    int misjudged = 0;
    for (int i = 0; i < 18; ++i) {
        const Position position = random_position(random, kAllRules[i % 3], 16);
        const Result fresh = Searcher{}.search({.position = position});
        const Request rough{position, {.confidence = Confidence::P52}, kAllMoves};
        CHECK_FALSE(used.search(rough).exact);
        misjudged += Searcher{}.search(rough).score == fresh.score ? 0 : 1;
        used.search({position, {.depth = Depth{7}}});
        used.search({position, {.nodes = fresh.nodes / 3}});
        const Result result = used.search({.position = position});
        require_proof(position, result);
        REQUIRE(result.score == fresh.score);
    }
    CHECK(misjudged > 0);
}

TEST_CASE("what was proved under one flip rule is not used under the other") {
    Random random{15};
    Searcher searcher;
    for (int i = 0; i < 6; ++i) {
        const Position lines = random_position(random, Rules::Othello, 14);
        const Position chain{
            Rules::Cascade, {lines.discs(Colour::Black), lines.discs(Colour::White)}, lines.side()};
        searcher.search({.position = lines});
        REQUIRE(searcher.search({.position = chain}).score ==
                Searcher{}.search({.position = chain}).score);
    }
}

TEST_CASE("a window is answered by true bounds that settle it") {
    Random random{16};
    Searcher searcher{{.hash = Mebibytes{1}}};
    for (int i = 0; i < 300; ++i) {
        const Position position = random_position(random, kAllRules[i % 3], random.between(1, 12));
        const Discs truth = to_discs(searcher.search({.position = position}).score);
        const Discs low{random.between(-64, 63)};
        const Bounds window =
            i % 4 == 0 ? kWinLossDraw
                       : Bounds{low, std::min(low + Discs{random.between(1, 20)}, kWipeOut)};
        searcher.forget();
        const Result result = searcher.search({.position = position, .window = window});
        const Bounds bounds = result.bounds;
        REQUIRE(result.exact);
        REQUIRE((bounds.lower <= truth && truth <= bounds.upper));
        REQUIRE(
            (bounds.is_exact() || bounds.lower >= window.upper || bounds.upper <= window.lower));
        const Discs reached = margin_after(position, result.lines.front().pv);
        REQUIRE((bounds.lower <= reached && reached <= bounds.upper));
    }
}

TEST_CASE("a search that is cut short claims only true bounds") {
    Random random{17};
    Searcher searcher;
    const Position position = random_position(random, Rules::Othello, 16);
    const Result full = searcher.search({.position = position});
    bool narrowed = false;
    for (std::uint64_t twentieths = 1; twentieths < 20; ++twentieths) {
        searcher.forget();
        const Result part = searcher.search({position, {.nodes = full.nodes * twentieths / 20}});
        REQUIRE(part.bounds.lower <= full.bounds.lower);
        REQUIRE(part.bounds.upper >= full.bounds.upper);
        if (part.exact) require_proof(position, part);
        narrowed |= !part.exact && part.bounds != Bounds{};
    }
    CHECK(narrowed);
}

}  // namespace outflank::test
