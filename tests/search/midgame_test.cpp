#include <algorithm>
#include <vector>

#include "search/searcher.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test {
namespace {

Score minimax(Searcher& searcher, const Position& position, int depth) {
    if (depth == 0 || position.is_over())
        return searcher.search({position, {.depth = Depth{0}}}).score;
    Score best = -kInfinity;
    for (const Move move : position.legal_moves()) {
        best = std::max(best,
                        -minimax(searcher, position.after(move), depth - (move.is_pass() ? 0 : 1)));
    }
    return best;
}

bool deeper_side_wins(Searcher& searcher, Position position, Colour deeper) {
    while (!position.is_over()) {
        searcher.forget();
        const Depth depth{position.side() == deeper ? 6 : 1};
        position = position.after(searcher.search({position, {.depth = depth}}).lines.front().move);
    }
    return position.discs(deeper).count() > position.discs(opposite(deeper)).count();
}

}  // namespace

TEST_CASE("an unpruned search gives every move its minimax value") {
    Random random{21};
    Searcher searcher{{.hash = Mebibytes{1}}};
    for (int i = 0; i < 45; ++i) {
        const int depth = 1 + i % 4;
        const Position position = random_position(random, kAllRules[i % 3], random.between(5, 62));
        const Limits limits{.depth = Depth{depth}, .confidence = Confidence::Certain};
        searcher.forget();
        const Result result = searcher.search({position, limits, kAllMoves});
        REQUIRE_FALSE(result.exact);
        REQUIRE(result.lines.size() == position.legal_moves().size());
        for (const Line& line : result.lines) {
            const int below = depth - (line.move.is_pass() ? 0 : 1);
            REQUIRE(line.score == -minimax(searcher, position.after(line.move), below));
            REQUIRE(line.score <= result.score);
        }
    }
}

TEST_CASE("pruning saves most of the nodes and keeps close to the unpruned value") {
    Random random{25};
    Searcher searcher{{.hash = Mebibytes{4}}};
    constexpr int kPositions = 12;
    std::uint64_t pruned_nodes = 0;
    std::uint64_t full_nodes = 0;
    double difference = 0;
    for (int i = 0; i < kPositions; ++i) {
        const Position position = random_position(random, Rules::Othello, 50);
        searcher.forget();
        const Result pruned = searcher.search({position, {.depth = Depth{7}}});
        const Result full =
            searcher.search({position, {.depth = Depth{7}, .confidence = Confidence::Certain}});
        pruned_nodes += pruned.nodes;
        full_nodes += full.nodes;
        difference += std::abs(in_discs(pruned.score - full.score));
    }
    CHECK(3 * pruned_nodes < full_nodes);
    CHECK(difference / kPositions < 1);
}

TEST_CASE("pruning does not hide a forced wipe-out") {
    Searcher searcher{{.hash = Mebibytes{1}}};
    for (const char* line : {"d3c5f6f5e6e3b5f4g3f3", "f5d6c4d3c5f4f3e3c3c6c7g5h5g6"}) {
        for (const int depth : {3, 6, 10}) {
            CAPTURE(line, depth);
            searcher.forget();
            CHECK(searcher.search({game_from(line).position(), {.depth = Depth{depth}}}).score ==
                  to_score(kWipeOut));
        }
    }
}

TEST_CASE("once a wipe-out is found, a deeper search costs little more") {
    const Position rout =
        position_from("-OX-----OOOOO---OOXOO----OXOX---OOOOOOO--O-X-----O-XXXX----X-X-- X");
    const auto nodes_at = [&](int depth) {
        const Result result =
            Searcher{{.hash = Mebibytes{16}}}.search({rout, {.depth = Depth{depth}}});
        CHECK(result.score == to_score(kWipeOut));
        return result.nodes;
    };
    CHECK(nodes_at(26) < 4 * nodes_at(22));
}

TEST_CASE("a budget does not make a wipe-out seem too small a gain") {
    Random random{27};
    Searcher searcher{{.hash = Mebibytes{1}}};
    const auto search = [&](const Position& position, std::optional<std::uint64_t> nodes) {
        searcher.forget();
        return searcher.search({position, {.depth = Depth{3}, .nodes = nodes}});
    };
    int wipe_outs = 0;
    for (int game = 0; game < 100; ++game) {
        for (Position position; !position.is_over();) {
            const Result result = search(position, std::nullopt);
            if (result.score == to_score(kWipeOut)) {
                ++wipe_outs;
                REQUIRE(search(position, 1'000'000).score == result.score);
            }
            const bool errs = position.side() == Colour::White && !position.must_pass();
            position = position.after(errs ? Move{random.pick(position.legal_squares())}
                                           : result.lines.front().move);
        }
    }
    CHECK(wipe_outs > 20);
}

TEST_CASE("a score rounds down to a margin that a game can end with") {
    for (Discs margin = -kWipeOut; margin <= kWipeOut; margin += kMarginStep) {
        REQUIRE(margin_at_most(to_score(margin)) == margin);
        REQUIRE(margin_at_most(to_score(margin) - kSmallestScore) == margin - kMarginStep);
    }
}

TEST_CASE("a search that follows forget() does not depend on those before it") {
    Random random{26};
    const Request request{random_position(random, Rules::Othello, 36), {.nodes = 20'000}};
    Searcher searcher{{.hash = Mebibytes{4}}};
    const Result first = searcher.search(request);
    searcher.forget();
    const Result second = searcher.search(request);
    CHECK(second.nodes == first.nodes);
    CHECK(second.score == first.score);
}

TEST_CASE("threads do not change the value of an unpruned search", "[threads]") {
    Random random{22};
    for (const Rules rules : kAllRules) {
        const Request request{random_position(random, rules, 30),
                              {.depth = Depth{8}, .confidence = Confidence::Certain}};
        CHECK(Searcher{{.threads = 5}}.search(request).score == Searcher{}.search(request).score);
    }
}

TEST_CASE("threads that share the root's moves give each line its own value", "[threads]") {
    Random random{27};
    Searcher alone{{.hash = Mebibytes{4}}};
    Searcher shared{{.threads = 4, .hash = Mebibytes{4}}};
    for (int round = 0; round < 8; ++round) {
        const Position position = random_position(random, Rules::Othello, 26);
        const Limits unpruned{.depth = Depth{8}, .confidence = Confidence::Certain};
        const std::vector<Line> all = alone.search({position, unpruned, kAllMoves}).lines;
        const std::vector<Line> best = shared.search({position, unpruned, 3}).lines;
        REQUIRE(best.size() == std::min<std::size_t>(all.size(), 3));
        for (std::size_t rank = 0; rank < best.size(); ++rank) {
            CHECK(best[rank].score == all[rank].score);
            CHECK(best[rank].score == std::ranges::find(all, best[rank].move, &Line::move)->score);
        }
    }
}

TEST_CASE("depth 0 is one node, and a depth of the empties is exact") {
    Random random{23};
    Searcher searcher;
    const Position position = random_position(random, Rules::Othello, 10);
    CHECK(searcher.search({position, {.depth = Depth{0}}}).nodes == 1);
    CHECK_FALSE(searcher.search({position, {.depth = Depth{9}}}).exact);
    CHECK(searcher.search({position, {.depth = Depth{10}}}).exact);
}

TEST_CASE("depth 6 beats depth 1 in at least 90% of varied games") {
    const Rules rules = GENERATE(Rules::Othello, Rules::Reversi, Rules::Cascade);
    Random random{24};
    Searcher searcher{{.hash = Mebibytes{4}}};
    constexpr int kOpenings = 20;
    int wins = 0;
    for (int i = 0; i < kOpenings; ++i) {
        const Position opening = random_position(random, rules, 56);
        for (const Colour deeper : {Colour::Black, Colour::White}) {
            wins += deeper_side_wins(searcher, opening, deeper) ? 1 : 0;
        }
    }
    INFO(rule_set(rules).name);
    CHECK(wins >= 2 * kOpenings * 9 / 10);
}

}  // namespace outflank::test
