#include <cmath>
#include <filesystem>

#include "base/system/files.hpp"
#include "eval/embedded.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tools/train/recipe.hpp"
#include "tools/train/trainer.hpp"

namespace outflank::test {
namespace {

std::vector<train::LabelledGame> quick_games(FlipRule rule, int count, int exact_empties = 4) {
    Searcher searcher{{.hash = Mebibytes{1}}};
    const train::SelfPlaySettings settings{Depth{1}, exact_empties, 0.8};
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

TEST_CASE("only cells that are faint in every channel are cleared") {
    WeightsFile weights = WeightsFile::blank(FlipRule::Lines);
    std::vector<Cell>& cells = weights.stages.back().cells;
    cells[0] = {1, -1, 1};
    cells[1] = {1, -2};
    train::clear_faint_cells(weights);
    CHECK(cells[0] == Cell{});
    CHECK(cells[1] == Cell{1, -2});
}

TEST_CASE("a stage learns from its relatives' samples, and not from other stages'") {
    WeightsFile weights = WeightsFile::decode(embedded_weights(FlipRule::Lines), "embedded");
    weights.stages.resize(1);
    for (const int empties : {10, 20}) weights.split_at(empties);
    weights.stages[2].is_branch = false;
    const WeightsFile start = weights;

    Random random{43};
    const Board board = random_position(random, Rules::Othello, 8).board();
    std::vector<train::Sample> samples{{board, to_score(kWipeOut), 0, 8}};
    const Jobs jobs;
    train::Trainer trainer{weights, 0.01F, 1, best_cpu(), jobs};
    trainer.set_rates(samples);
    for (int step = 0; step < 4; ++step) trainer.learn(samples, 1);
    trainer.round_into(weights);
    CHECK_FALSE(bool{weights.stages[1].cells == start.stages[1].cells});
    CHECK_FALSE(bool{weights.stages[1].cells == weights.stages[0].cells});
    CHECK(bool{weights.stages[2] == start.stages[2]});
}

TEST_CASE("self-play's exact labels are the solver's scores, and its best moves reach them") {
    Searcher searcher{{.hash = Mebibytes{1}}};
    const auto solve = [&](const Position& position) {
        return searcher.search({.position = position}).score;
    };
    for (const FlipRule rule : {FlipRule::Lines, FlipRule::Chain}) {
        for (const train::LabelledGame& game : quick_games(rule, 20, 8)) {
            Position position{game.rules};
            for (const train::LabelledGame::Ply& ply : game.plies) {
                if (position.must_pass()) position = position.after(Move::pass());
                REQUIRE(ply.is_exact == (position.empties() <= 8));
                REQUIRE(ply.best.has_value() == (ply.label != train::LabelledGame::kUnlabelled));
                if (ply.is_exact) {
                    REQUIRE(Score{ply.label} == solve(position));
                    REQUIRE(Score{ply.label} == -solve(position.after(*ply.best)));
                }
                position = position.after(ply.square);
            }
        }
    }
}

TEST_CASE("self-play often leaves the best line, and mostly by moves that look good") {
    Searcher searcher{{.hash = Mebibytes{1}}};
    int moves = 0;
    int departures = 0;
    int plausible = 0;
    for (const train::LabelledGame& game : quick_games(FlipRule::Lines, 60)) {
        Position position{game.rules};
        for (const train::LabelledGame::Ply& ply : game.plies) {
            if (position.must_pass()) position = position.after(Move::pass());
            const auto glance_at = [&](Square square) {
                return -searcher.search({position.after(square), {.depth = Depth{0}}}).score;
            };
            moves += ply.best ? 1 : 0;
            if (ply.best && ply.square != *ply.best) {
                ++departures;
                plausible += in_discs(glance_at(*ply.best) - glance_at(ply.square)) < 4 ? 1 : 0;
            }
            position = position.after(ply.square);
        }
    }
    CHECK(10 * departures > moves);
    CHECK(2 * plausible > departures);
}

TEST_CASE("labels from searches that nearly reach the end are far nearer to the truth") {
    Searcher searcher{{.hash = Mebibytes{1}}};
    constexpr int kEmpties = 13;
    const auto error_from = [&](int near_exact_empties) {
        const train::SelfPlaySettings settings{Depth{2}, 0, 0, near_exact_empties};
        double total = 0;
        const auto add_error = [&](const Position& position, Score label) {
            if (position.empties() != kEmpties) return;
            total += std::abs(in_discs(label - searcher.search({position}).score));
        };
        for (std::uint64_t i = 0; i < 30; ++i) {
            train::play_labelled_game(searcher, FlipRule::Lines, settings, Random{44, i})
                .replay(add_error);
        }
        return total;
    };
    CHECK(3 * error_from(kEmpties) < error_from(kEmpties - 1));
}

TEST_CASE("deep games look twice as far, but less far towards the end under cascade") {
    const train::SelfPlaySettings quick{.depth = Depth{3}, .exact_empties = 12};
    CHECK(train::for_deep_games(quick, FlipRule::Lines).depth == Depth{6});
    CHECK(train::for_deep_games(quick, FlipRule::Lines).near_exact_empties == 24);
    CHECK(train::for_deep_games(quick, FlipRule::Chain).near_exact_empties == 18);
}

TEST_CASE("a generation has deep games of its own, which are fitted last") {
    const TemporaryFolder folder;
    const train::Archive archive{folder.path("run")};
    const train::Recipe recipe{.games = 2 * train::kGamesPerDeepGame,
                               .self_play = {.depth = Depth{1}, .exact_empties = 2},
                               .fit = {.epochs = 20, .rate = 0.01},
                               .most_trial_games = 0};
    const WeightsFile start = WeightsFile::decode(embedded_weights(FlipRule::Lines), "embedded");
    train::Training training{recipe, archive, start, {}};
    training.play(Shard{});
    const std::filesystem::path quick = archive.batches_of(1, train::Tier::Quick).at(0);
    const std::filesystem::path deep = archive.batches_of(1, train::Tier::Deep).at(0);
    CHECK(train::read_games(deep).size() == 2);

    // The tiers now disagree about every position.
    std::vector<train::LabelledGame> games = train::read_games(quick);
    const auto write_with_labels = [&](const std::filesystem::path& path, Discs margin) {
        for (train::LabelledGame& game : games) {
            for (train::LabelledGame::Ply& ply : game.plies) {
                ply.label = static_cast<std::int16_t>(to_score(margin).count());
            }
        }
        system::replace_file(path, train::encode_games(games));
    };
    write_with_labels(quick, Discs{-10});
    write_with_labels(deep, Discs{10});
    training.finish_generation();
    // Halfway between the tiers would be an error of 10.
    CHECK(train::measure_errors(Weights{training.best(), "fitted"}, games).at(4) < 3);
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

    const auto decode_changed = [&](const train::LabelledGame::Ply& last) {
        train::LabelledGame game = games.front();
        game.plies.back() = last;
        return train::decode_games(train::encode_games({&game, 1}), "a.games");
    };
    const Square square = games.front().plies.back().square;
    CHECK_THROWS_WITH(decode_changed({square, 20'000}), "a.games: a label is out of range");
    CHECK_THROWS_WITH(decode_changed({square, 0, false, Square::at(3, 3)}),
                      "a.games: a game has an illegal move");
}

TEST_CASE("a release's training games are all read, and fitted") {
    const std::string path = data_file(
        "released/0.1.0/dabfc224-seed1-depth1-exact4-hindsight0.7-000000000-only40.games");
    const auto games = train::decode_games(system::read_file(path, 1 << 20), path);
    CHECK(games.size() == 40);
    CHECK_FALSE(games.back().plies.back().best);
    CHECK(train::decode_games(train::encode_games(games), "again") == games);
    const WeightsFile blank = WeightsFile::blank(FlipRule::Lines);
    WeightsFile weights = blank;
    train::fit_weights(weights, std::vector<std::filesystem::path>{path}, {}, {});
    CHECK_FALSE(bool{weights == blank});
}

TEST_CASE("train gives the same weights with any threads, and from games that a shard played",
          "[threads]") {
    const TemporaryFolder folder;
    const auto run = [&](const std::string& data, std::vector<std::string> arguments) {
        arguments.insert(arguments.end(),
                         {"--generations", "1", "--games", "128", "--split", "12"});
        REQUIRE(tiny_run(folder, data, arguments).status == 0);
    };
    run("alone", {"--out", folder.path("first"), "--threads", "1"});

    const train::Archive shared{folder.path("shared")};
    run("shared", {"--shard", "2/2"});
    CHECK(shared.batches_of(1, train::Tier::Quick).empty());
    run("shared", {"--shard", "1/2"});
    const std::filesystem::path batch = shared.batches_of(1, train::Tier::Quick).at(0);
    const auto written = std::filesystem::last_write_time(batch);
    CHECK(shared.first_unfinished() == 1);
    run("shared", {"--out", folder.path("second"), "--threads", "3"});
    CHECK(std::filesystem::last_write_time(batch) == written);
    CHECK(bool{folder.read("first") == folder.read("second")});
    CHECK(WeightsFile::read(folder.path("first")).stages.at(1).fewest_empties == 12);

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
    CHECK(bool{WeightsFile::read(folder.path("out")) == WeightsFile::read(start)});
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
