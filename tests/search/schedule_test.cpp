#include "search/root/schedule.hpp"

#include "search/parallel/thread_pool.hpp"
#include "search/root/root_moves.hpp"
#include "search/searcher.hpp"
#include "search/tuning.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test {

TEST_CASE("each pass asks for more than the one before, and only a solve reaches the end") {
    Random random{41};
    const Aim aim = GENERATE(Aim::Proof, Aim::Estimate);
    for (int empties = 1; empties <= 62; ++empties) {
        CAPTURE(empties);
        const Depth end{empties};
        const std::vector<Draft> passes =
            schedule_passes({random_position(random, Rules::Reversi, empties)}, aim);
        REQUIRE(passes.back() == Draft{end, Confidence::Certain});
        for (std::size_t i = 0; i + 1 < passes.size(); ++i) {
            const Draft pass = passes[i];
            REQUIRE(passes[i + 1].covers(pass));
            REQUIRE_FALSE(pass.covers(passes[i + 1]));
            REQUIRE(pass.reserve <= kMostReserve);
            REQUIRE((pass.reserve == Depth{0} || pass.depth == end - Depth{1}));
        }
    }
}

TEST_CASE("a reduction takes from the reserve first") {
    constexpr Draft kWide{Depth{20}, Confidence::P73, Depth{5}};
    CHECK(kWide.reduced_by(Depth{3}) == Draft{Depth{20}, Confidence::P73, Depth{2}});
    CHECK(kWide.reduced_by(Depth{8}) == Draft{Depth{17}, Confidence::P73});
}

TEST_CASE("with no proof in reach, the nodes go to ever wider passes of the midgame") {
    Random random{42};
    Searcher searcher{{.hash = Mebibytes{4}}};
    constexpr int kEmpties = 20;
    int widest_passes = 0;
    const auto count = [&](const Result& so_far) {
        widest_passes += so_far.depth == Depth{kEmpties - 1} ? 1 : 0;
    };
    const Position position = random_position(random, Rules::Othello, kEmpties);
    searcher.search({position, {.nodes = 250'000}}, {}, {.on_pass = count});
    CHECK(widest_passes > 1);
    widest_passes = 0;
    CHECK(searcher.search({position}, {}, {.on_pass = count}).exact);
    CHECK(widest_passes == 0);
}

TEST_CASE("what the midgame leaves in the table does not change a proof") {
    Random random{43};
    Searcher used{{.hash = Mebibytes{4}}};
    Searcher fresh{{.hash = Mebibytes{4}}};
    for (int i = 0; i < 18; ++i) {
        const Position position = random_position(random, kAllRules[i % 3], 14 + i % 2);
        CAPTURE(position.cells());
        used.search({position, {.depth = Depth{position.empties() - 1}}});
        used.search({position, {.nodes = 1'500}});
        fresh.forget();
        REQUIRE(used.search({position}).bounds == fresh.search({position}).bounds);
    }
}

TEST_CASE("a selective search is exact once its root's moves are solved leaves") {
    Random random{44};
    Searcher searcher{{.hash = Mebibytes{1}}};
    constexpr int kPositions = 60;
    int right = 0;
    for (int i = 0; i < kPositions; ++i) {
        const Position position = random_position(random, kAllRules[i % 2], 11);
        const Score truth = searcher.search({position}).score;
        searcher.forget();
        const Limits limits{.depth = Depth{5}, .confidence = Confidence::P99};
        right += searcher.search({position, limits}).score == truth ? 1 : 0;
    }
    // A static value may still cut a move off.
    CHECK(right >= kPositions * 9 / 10);
}

TEST_CASE("an obvious move's rivals take less of the work than equal ones") {
    const auto weights = Weights::embedded(FlipRule::Lines);
    const auto guide = Guide::embedded(FlipRule::Lines);
    const ProbCut probcut{*weights};
    const auto rivals_share = [&](const Position& position) {
        TranspositionTable table{std::size_t{1} << 20};
        const Context context{*weights, *guide, probcut, table};
        ThreadPool pool{1};
        Tree tree{tree_search_for(best_cpu(), FlipRule::Lines), context, pool.leader()};
        const Request request{position, {.depth = Depth{10}}};
        RootMoves moves{tree, request};
        const ThreadPool::SearchScope scope{pool, {}};
        for (const Draft draft : schedule_passes(request, Aim::Proof)) moves.run_pass(draft);
        return moves.rivals_share();
    };
    // The four first moves are alike. In the other, e6 is better by a dozen discs.
    CHECK(rivals_share(Position{}) > 3 * rivals_share(game_from("f5f6f7g7").position()));
}

TEST_CASE("a rout is handed to the solver early") {
    Random random{45};
    const Request request{random_position(random, Rules::Othello, 34)};
    constexpr Draft kDeep{Depth{20}, Confidence::P73};
    for (const int discs : {-60, 60}) {
        const Score rout = to_score(Discs{discs});
        CHECK(is_needless(kDeep, request, rout));
        CHECK_FALSE(is_needless({Depth{34}, Confidence::P95}, request, rout));
        CHECK_FALSE(is_needless(kDeep, {request.position, {.depth = Depth{20}}}, rout));
    }
    CHECK_FALSE(is_needless(kDeep, request, to_score(Discs{10})));
}

TEST_CASE("the solve of a rout makes no deep midgame pass") {
    const Position rout =
        position_from("-----------------------O--OOOOO---OOOOOXOOOOXXXX--XXOOXX--XX-O-X X");
    Searcher searcher{{.hash = Mebibytes{4}}};
    std::vector<Depth> depths;
    std::stop_source stop;
    const auto note = [&](const Result& so_far) {
        depths.push_back(so_far.depth);
        if (so_far.depth > Depth{tuning::kRoutDepth}) stop.request_stop();
    };
    searcher.search({rout}, stop.get_token(), {.on_pass = note});
    CHECK(depths.back() == Depth{rout.empties()});
}

}  // namespace outflank::test
