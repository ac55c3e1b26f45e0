#include "formats/lines/transcript.hpp"
#include "player/review/reviewer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace outflank::test::reviewing {
namespace {

Score true_score(const Position& position) {
    return to_score(reference::solve(position.board(), position.rules()));
}

Game played_at_random(Random& random, const Position& start, int empties_left) {
    Game game{start};
    while (!game.position().is_over() && game.position().empties() > empties_left) {
        const std::vector<Move> moves = game.position().legal_moves();
        game.play(moves[random.bits() % moves.size()]);
    }
    return game;
}

/// From each move's best score and own score for Black, in discs, with Black first.
GameReview review_with(const std::vector<std::pair<int, int>>& black_scores) {
    GameReview review{.index = 1};
    Position position;
    for (const auto& [best, played] : black_scores) {
        const int sign = position.side() == Colour::Black ? 1 : -1;
        review.moves.push_back({static_cast<int>(review.moves.size()) + 1, position, Move::pass(),
                                to_score(Discs{sign * played}), Move::pass(),
                                to_score(Discs{sign * best}), true});
        position = position.after(Move::pass());
    }
    return review;
}

}  // namespace

TEST_CASE("An exact review agrees with the plain solver, through passes", "[analyze]") {
    Random random{11};
    Searcher searcher{{.hash = Mebibytes{1}}};
    int passes = 0;
    for (int i = 0; i < 45; ++i) {
        const Game game =
            played_at_random(random, random_position(random, kAllRules[i % 3], 7), i % 2 * 3);
        const auto moves = review_moves(game, searcher, nullptr, {.exact_empties = 60}).value();
        CHECK(std::ssize(moves) == game.start().empties() - game.position().empties());
        passes += static_cast<int>(game.moves().size() - moves.size());
        for (const MoveReview& move : moves) {
            CHECK(move.exact);
            CHECK(move.best_score == true_score(move.before));
            CHECK(move.best_score == -true_score(move.before.after(move.best)));
            CHECK(move.score == -true_score(move.before.after(move.move)));
            CHECK((move.best == move.move) == (move.loss() == Score{0}));
        }
    }
    CHECK(passes > 0);
}

TEST_CASE("A limited review calls exact only what is, and no loss is negative", "[analyze]") {
    Random random{12};
    Searcher searcher{{.hash = Mebibytes{1}}};
    for (const Rules rules : kAllRules) {
        for (const Limits& limits :
             {Limits{.depth = Depth{0}}, Limits{.depth = Depth{4}}, Limits{.nodes = 1}}) {
            const Game game = played_at_random(random, Position{rules}, 0);
            const auto moves = review_moves(game, searcher, nullptr, {.effort = {limits}}).value();
            CHECK(!moves.front().exact);
            for (const MoveReview& move : moves) {
                CHECK(move.loss() >= Score{0});
                CHECK(move.before.legal_squares().contains(move.best.square()));
                if (move.exact) CHECK(move.score == -true_score(move.before.after(move.move)));
            }
        }
    }
}

TEST_CASE("No first move is better than its mirror image", "[analyze]") {
    Searcher searcher{{.hash = Mebibytes{1}}};
    for (const char* const first : {"d3", "c4", "f5", "e6"}) {
        const auto moves =
            review_moves(game_from(first), searcher, nullptr, {.effort = {{.depth = Depth{6}}}});
        CHECK(moves.value().at(0).best.name() == first);
    }
}

TEST_CASE("The result turns at the last mistake that changed it", "[analyze]") {
    CHECK(review_with({{2, -2}, {-2, 4}, {4, 2}, {2, 10}}).turning_point() == 2);
    CHECK(review_with({{2, 2}, {2, 2}, {2, 0}, {0, 0}}).turning_point() == 3);
    CHECK(review_with({{4, 2}, {2, 8}}).turning_point() == std::nullopt);
    CHECK(review_with({{6, 1}, {1, 1}, {-3, -3}, {-3, -2}}).turning_point() == 1);
}

TEST_CASE("A player's losses are summed, and the worst come first", "[analyze]") {
    const PlayerReview black =
        review_with({{0, -2}, {-2, 6}, {6, 6}, {6, 6}, {6, -4}, {-4, -4}, {-4, -8}})
            .of(Colour::Black);
    CHECK(black.total_loss == to_score(Discs{16}));
    CHECK(black.mean_loss() == 4);
    CHECK(black.best_moves == 1);
    CHECK(black.worst == std::vector{5, 7, 1});
}

TEST_CASE("analyze --json has an object a game, which reads back as that game", "[analyze]") {
    const std::string wipe_out = "e6f4e3f6g5d6e7f5c5";
    const Run run = run_outflank(
        {"analyze", "f5a1", wipe_out, "d3c3b3b2f5a3a1c1--f6", "--depth", "2", "--json"});
    CHECK(run.status == 1);
    const std::vector<std::string> lines = lines_of(run.out);
    REQUIRE(lines.size() == 2);
    CHECK(lines[0].starts_with(R"({"index":2,)"));
    CHECK_THAT(
        lines[0],
        contains(
            R"({"ply":9,"side":"X","move":"c5","score":64.0,"best":"c5","best_score":64.0,"loss":0.0,"exact":)"));
    CHECK_THAT(lines[1], contains(R"({"ply":9,"side":"O","move":"f6",)"));
    CHECK(run_outflank({"convert", "-", "--to", "transcript"}, lines[0]).out == wipe_out + '\n');
}

TEST_CASE("analyze is exact where it is asked to be", "[analyze]") {
    Random random{13};
    const Game game = played_at_random(random, random_position(random, Rules::Othello, 12), 0);
    const std::string input =
        game.start().cells() + symbol_of(game.start().side()) + ' ' + formats::transcript_of(game);
    const auto has_estimates = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"analyze", input, "--json", "--hash", "1"});
        const Run run = run_outflank(options);
        REQUIRE(run.status == 0);
        return run.out.find(R"("exact":false)") != std::string::npos;
    };
    CHECK(!has_estimates({}));
    CHECK(has_estimates({"--depth", "2"}));
    CHECK(!has_estimates({"--depth", "2", "--exact", "12"}));
}

TEST_CASE("analyze sums up many games by player, and names stay text", "[analyze]") {
    const std::string games = R"({"black":"A\u001b[2J","white":"B","moves":"e6f4e3f6g5d6e7f5c5"}
                                 {"black":"B","white":"A\u001b[2J","moves":"f5d6","result":"0"})";
    const Run run = run_outflank({"analyze", "-", "--depth", "2"}, games);
    CHECK(run.status == 0);
    CHECK(run.out.find('\x1b') == std::string::npos);
    CHECK_THAT(run.out, contains("A?[2J won by 64 (13-0 on the board)"));
    CHECK_THAT(run.out, contains("\n    2      1      1      0  "));
    CHECK_THAT(run.out, contains("\n    2      0      1      1  "));
    CHECK(
        run.out.ends_with(run_outflank({"analyze", "-", "--depth", "2", "--summary"}, games).out));
    CHECK_THAT(run_outflank({"analyze", Position{}.cells()}).err, contains("no moves to review"));
}

TEST_CASE("analyze resumes its file of results", "[analyze]") {
    const TemporaryFolder folder;
    const std::string file = folder.path("reviews.jsonl");
    const Run first = run_outflank({"analyze", "f5d6", "--depth", "2", "--json", "--out", file});
    const Run second = run_outflank(
        {"analyze", "f5d6", "f5f6", "--depth", "2", "--json", "--out", file, "--resume"});
    CHECK(lines_of(second.out).size() == 1);
    CHECK(folder.read("reviews.jsonl") == first.out + second.out);
}

}  // namespace outflank::test::reviewing
