#include <nlohmann/json.hpp>

#include "formats/annotation.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/reader.hpp"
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

TEST_CASE("More effort never proves less", "[analyze]") {
    Random random{14};
    for (const Rules rules : {Rules::Othello, Rules::Cascade}) {
        const auto exact_zone = [&](const Effort& effort) {
            int empties = 1;
            for (; empties < 50; ++empties) {
                const Limits limits =
                    ReviewTerms{effort}.limits_for(random_position(random, rules, empties));
                const bool is_proof =
                    limits.depth.value_or(Depth{empties}) >= Depth{empties} &&
                    !limits.has_budget() &&
                    limits.confidence.value_or(Confidence::Certain) == Confidence::Certain;
                if (!is_proof) break;
            }
            return empties - 1;
        };
        const int usual = exact_zone({});
        CHECK(usual == (rules == Rules::Othello ? 22 : 20));
        CHECK(exact_zone({{.depth = Depth{16}}}) >= usual);
        CHECK(exact_zone({{.move_time = Seconds{1}}}) >= usual);
        CHECK(exact_zone({{.nodes = 100'000}}) >= usual);
        for (int depth = 1; depth < 40; ++depth)
            CHECK(exact_zone({{.depth = Depth{depth + 1}}}) >=
                  exact_zone({{.depth = Depth{depth}}}));
        for (int level = 18; level <= 20; ++level)
            CHECK(exact_zone({.level = Level{level}}) >= usual);
    }
}

TEST_CASE("Given moves are charged to nobody", "[analyze]") {
    const auto charged = [](const std::string& tags, std::vector<std::string> options) {
        options.insert(options.begin(), {"analyze", "-", "--depth", "1", "--json"});
        const auto review = nlohmann::json::parse(
            run_outflank(options, tags + "\n1. f5 d6 2. c3 f3 3. c5 e6 4. d3 g5 5. d7 c7 *\n").out);
        for (const auto& ply : review["plies"]) CHECK((!ply.contains("given") || ply["loss"] == 0));
        return review["summary"]["X"]["moves"].get<int>() +
               review["summary"]["O"]["moves"].get<int>();
    };
    CHECK(charged("[Variant \"xot\"]", {}) == 2);
    CHECK(charged("[Variant \"xot\"]", {"--skip", "0"}) == 10);
    CHECK(charged("[Event \"?\"]", {"--skip", "3"}) == 7);
    CHECK(
        given_moves_in(
            formats::Reader::open(data_file("released/0.1.0/match-4-games.ggf")).next().value()) ==
        10);
}

TEST_CASE("analyze writes annotated games, as convert does from its JSON", "[analyze]") {
    const std::string format = GENERATE("pgn", "sgf", "ggf");
    const std::string review = run_outflank({"analyze", "c4c3c2f4", "--depth", "2", "--json"}).out;
    const std::string annotated =
        run_outflank({"analyze", "c4c3c2f4", "--depth", "2", "--to", format}).out;
    for (const std::string& text :
         {annotated, run_outflank({"convert", "-", "--to", format}, review).out}) {
        const formats::Record record = formats::parse_record(text);
        const auto blunder = nlohmann::json::parse(review)["plies"][2];
        CHECK(record.notes.at(2).evaluation == blunder["score"].get<double>());
        CHECK_THAT(formats::words_of(record.notes.at(2)),
                   contains("??") && contains(blunder["best"].get<std::string>()));
    }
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
