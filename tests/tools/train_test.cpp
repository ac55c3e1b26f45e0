#include <cmath>
#include <filesystem>

#include "eval/weights.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tools/train/fit.hpp"
#include "tools/train/self_play.hpp"

namespace outflank::test {
namespace {

std::vector<train::LabelledGame> quick_games(FlipRule rule, int count) {
    Searcher searcher{{.hash = Mebibytes{1}}};
    const train::SelfPlaySettings settings{rule, Depth{1}, 4, 0.8};
    std::vector<train::LabelledGame> games;
    for (std::uint64_t i = 0; std::ssize(games) < count; ++i) {
        games.push_back(train::play_labelled_game(searcher, settings, Random{41, i}));
    }
    return games;
}

double endgame_error(const WeightsFile& file) {
    Searcher searcher{{.weights = std::make_shared<const Weights>(file, "fitted")}};
    Random random{42};
    double total = 0;
    for (int i = 0; i < 200; ++i) {
        const Position position = random_position(random, Rules::Othello, 8);
        total += std::abs(in_discs(searcher.search({position, {.depth = Depth{0}}}).score -
                                   searcher.search({.position = position}).score));
    }
    return total;
}

}  // namespace

TEST_CASE("fitting from nothing learns to predict exact scores") {
    WeightsFile weights = WeightsFile::blank(FlipRule::Lines);
    const double before = endgame_error(weights);
    train::fit_weights(weights, quick_games(FlipRule::Lines, 600), 1, {.threads = 2});
    CHECK(endgame_error(weights) < 0.7 * before);
}

TEST_CASE("training games survive their file, and a damaged one is refused") {
    const auto games = quick_games(FlipRule::Chain, 20);
    std::string bytes = train::encode_games(games);
    CHECK(train::decode_games(bytes, "a.games") == games);
    bytes[100] ^= 1;
    CHECK_THROWS_WITH(train::decode_games(bytes, "a.games"),
                      contains("a.games: the file is damaged"));
}

TEST_CASE("train gives the same weights with any threads, and from the games that it kept") {
    const TemporaryFolder folder;
    const auto train = [&](const std::string& out, const std::string& threads) {
        return run_outflank({"train", "--rules", "cascade", "--generations", "1", "--games", "8",
                             "--depth", "1", "--exact", "4", "--data", folder.path("games"),
                             "--out", folder.path(out), "--threads", threads});
    };
    REQUIRE(train("first", "1").status == 0);
    const auto batch = std::filesystem::directory_iterator {
        folder.path("games")
        } -> path();
    const auto written = std::filesystem::last_write_time(batch);
    REQUIRE(train("second", "3").status == 0);
    CHECK(std::filesystem::last_write_time(batch) == written);
    CHECK(bool{folder.read("first") == folder.read("second")});
    CHECK(Weights::load(folder.path("first"))->flip_rule() == FlipRule::Chain);
}

TEST_CASE("train refuses at once an output that it could not write") {
    const Run run = run_outflank({"train", "--out", "/no/such/folder/w"});
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("/no/such/folder/w: cannot write"));
}

}  // namespace outflank::test
