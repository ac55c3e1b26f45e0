#include <cmath>
#include <filesystem>

#include "base/system/files.hpp"
#include "eval/embedded.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tools/train/recipe.hpp"

namespace outflank::test {
namespace {

std::vector<train::LabelledGame> quick_games(FlipRule rule, int count) {
    Searcher searcher{{.hash = Mebibytes{1}}};
    const train::SelfPlaySettings settings{Depth{1}, 4, 0.8};
    std::vector<train::LabelledGame> games;
    for (std::uint64_t i = 0; std::ssize(games) < count; ++i) {
        games.push_back(train::play_labelled_game(searcher, rule, settings, Random{41, i}));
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

void check_learning(Cpu cpu) {
    const TemporaryFolder folder;
    const std::vector<std::filesystem::path> batches{
        folder.write("a.games", train::encode_games(quick_games(FlipRule::Lines, 400)))};
    WeightsFile weights = WeightsFile::blank(FlipRule::Lines);
    const double before = endgame_error(weights);
    train::fit_weights(weights, batches, {.epochs = 3, .rate = 0.003, .cpu = cpu}, {.threads = 2});
    CHECK(endgame_error(weights) < 0.8 * before);
}

/// A run of `train` under cascade that takes next to no time.
Run tiny_run(const TemporaryFolder& folder, const std::string& data,
             std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"train", "--rules", "cascade", "--depth", "1", "--exact",
                                         "2", "--data", folder.path(data)});
    return run_outflank(arguments);
}

}  // namespace

TEST_CASE_ON_EACH_CPU("fitting from nothing learns to predict exact scores", check_learning)

TEST_CASE("a fit that takes no step gives back the weights that it began with") {
    const WeightsFile start = WeightsFile::decode(embedded_weights(FlipRule::Chain), "embedded");
    WeightsFile weights = start;
    train::fit_weights(weights, {}, {}, {.threads = 2});
    CHECK(bool{weights == start});
}

TEST_CASE("a trial tells trained weights from blank ones, whichever is the challenger") {
    const SearcherOptions trained{.hash = Mebibytes{1}};
    const SearcherOptions blank{
        .hash = Mebibytes{1},
        .weights = std::make_shared<const Weights>(WeightsFile::blank(FlipRule::Lines), "blank")};
    CHECK(train::run_trial({Rules::Othello, trained, blank, 8, 1}, {.threads = 2}).elo() > 200);
    CHECK(train::run_trial({Rules::Othello, blank, trained, 8, 1}, {.threads = 2}).elo() < -200);
}

TEST_CASE("training games survive their file, and a damaged one is refused") {
    const auto games = quick_games(FlipRule::Chain, 20);
    std::string bytes = train::encode_games(games);
    CHECK(train::decode_games(bytes, "a.games") == games);
    bytes[100] ^= 1;
    CHECK_THROWS_WITH(train::decode_games(bytes, "a.games"),
                      contains("a.games: the file is damaged"));
}

TEST_CASE("a release's training games are all read, and fitted") {
    const std::string path = data_file(
        "released/0.1.0/dabfc224-seed1-depth1-exact4-hindsight0.7-000000000-only40.games");
    const auto games = train::decode_games(system::read_file(path, 1 << 20), path);
    CHECK(games.size() == 40);
    const WeightsFile blank = WeightsFile::blank(FlipRule::Lines);
    WeightsFile weights = blank;
    train::fit_weights(weights, std::vector<std::filesystem::path>{path}, {}, {});
    CHECK_FALSE(bool{weights == blank});
}

TEST_CASE("train gives the same weights with any threads, and from games that a shard played",
          "[threads]") {
    const TemporaryFolder folder;
    const auto run = [&](const std::string& data, std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--generations", "1", "--games", "64"});
        REQUIRE(tiny_run(folder, data, arguments).status == 0);
    };
    run("alone", {"--out", folder.path("first"), "--threads", "1"});

    const train::Archive shared{folder.path("shared")};
    run("shared", {"--shard", "2/2"});
    CHECK(shared.batches_of(1).empty());
    run("shared", {"--shard", "1/2"});
    const std::filesystem::path batch = shared.batches_of(1).at(0);
    const auto written = std::filesystem::last_write_time(batch);
    CHECK(shared.first_unfinished() == 1);
    run("shared", {"--out", folder.path("second"), "--threads", "3"});
    CHECK(std::filesystem::last_write_time(batch) == written);
    CHECK(bool{folder.read("first") == folder.read("second")});

    run("shared", {"--out", folder.path("third")});
    CHECK(shared.first_unfinished() == 2);
    CHECK(bool{folder.read("first") == folder.read("third")});
}

TEST_CASE("a generation that does not win ends the run and changes no weights") {
    const TemporaryFolder folder;
    const std::string start = folder.write("start", embedded_weights(FlipRule::Chain));
    const Run run = tiny_run(
        folder, "run",
        {"--weights", start, "--out", folder.path("out"), "--games", "2", "--trial-games", "2"});
    CHECK(run.status == 0);
    CHECK_THAT(run.out, contains("not enough"));
    CHECK(train::Archive{folder.path("run")}.first_unfinished() == 2);
    CHECK(bool{folder.read("out") == folder.read("start")});
}

TEST_CASE("train does not take up a run of other weights or other rules") {
    const TemporaryFolder folder;
    const WeightsFile blank = WeightsFile::blank(FlipRule::Chain);
    const train::Archive archive{folder.path("run")};
    archive.finish(0, blank);
    const WeightsFile other = WeightsFile::decode(embedded_weights(FlipRule::Chain), "embedded");
    CHECK_THROWS_WITH(train::Training({.rules = Rules::Cascade}, archive, other, {}),
                      contains("run: the run in this folder began from other weights"));
    CHECK_THROWS_WITH(train::Training({}, archive, std::nullopt, {}), contains("for other rules"));
    CHECK(train::Training({.rules = Rules::Cascade}, archive, blank, {}).generation() == 1);
}

TEST_CASE("train replaces no weights but its own") {
    const TemporaryFolder folder;
    const std::string mine = folder.write("mine", embedded_weights(FlipRule::Chain));
    const Run run = tiny_run(folder, "run", {"--out", mine, "--games", "2"});
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("mine: already holds other weights"));
    CHECK(bool{folder.read("mine") == embedded_weights(FlipRule::Chain)});
}

TEST_CASE("a run goes on after its last generation, although earlier ones were deleted") {
    const TemporaryFolder folder;
    const train::Archive archive{folder.path("run")};
    archive.finish(7, WeightsFile::blank(FlipRule::Lines));
    CHECK(train::Training({}, archive, std::nullopt, {}).generation() == 8);
}

TEST_CASE("train refuses at once an output that it could not write") {
    const Run run = run_outflank({"train", "--out", "/no/such/folder/w"});
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("/no/such/folder/w: cannot write"));
}

}  // namespace outflank::test
