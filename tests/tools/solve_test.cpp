#include <fstream>
#include <map>
#include <sstream>

#include <nlohmann/json.hpp>

#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/replay.hpp"

namespace outflank::test {
namespace {

/// 14 empties: g8 wins by 18.
constexpr const char* kEndgame =
    "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";

std::vector<nlohmann::json> solutions_in(const std::string& text) {
    std::vector<nlohmann::json> objects;
    for (const std::string& line : lines_of(text)) objects.push_back(nlohmann::json::parse(line));
    return objects;
}

nlohmann::json solve_one(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"solve", "--json"});
    const Run run = run_outflank(arguments);
    REQUIRE(run.err.empty());
    REQUIRE(run.status == 0);
    return nlohmann::json::parse(run.out);
}

Move move_named(const std::string& name) {
    return name == "pass" ? Move::pass() : Move{Square::parse(name).value()};
}

/// Read apart from the product's reader: "...; G8:+18; H1:+12;".
std::map<int, int> stated_scores(const std::string& line) {
    std::map<int, int> scores;
    std::istringstream words{line.substr(line.find(';') + 1)};
    for (std::string word; words >> word;) {
        scores[Square::parse(word.substr(0, 2)).value().index()] = std::stoi(word.substr(3));
    }
    return scores;
}

void require_stated_scores(const nlohmann::json& solution, const std::string& line, Rules rules) {
    INFO(line);
    std::map<int, int> scores;
    for (const auto& entry : solution["moves"]) {
        scores[move_named(entry["move"]).square().index()] = entry["score"];
    }
    REQUIRE(scores == stated_scores(line));
    REQUIRE(solution["exact"] == true);
    REQUIRE(solution["score"] == solution["moves"][0]["score"]);
    std::vector<Move> pv;
    for (const auto& move : solution["pv"]) pv.push_back(move_named(move));
    REQUIRE(margin_after(position_from(line, rules), pv).count() == solution["score"]);
}

void check_expected_scores(Cpu cpu) {
    for (const std::string rules : {"othello", "cascade"}) {
        const std::string file = data_file(rules + ".obf");
        for (const auto& [threads, hash] : {std::pair{"1", "16"}, {"2", "1"}, {"5", "1"}}) {
            const Run run =
                run_outflank({"solve", file, "--all", "--json", "--rules", rules, "--cpu",
                              std::string{name_of(cpu)}, "--threads", threads, "--hash", hash});
            REQUIRE(run.err.empty());
            REQUIRE(run.status == 0);
            const auto solutions = solutions_in(run.out);
            REQUIRE(solutions.size() == 230);
            std::ifstream expected{file};
            for (const auto& solution : solutions) {
                std::string line;
                std::getline(expected, line);
                require_stated_scores(solution, line, rules_named(rules).value());
            }
        }
    }
}

}  // namespace

TEST_CASE_ON_EACH_CPU("solve matches an independent referee on every move", check_expected_scores)

TEST_CASE("solve takes a board that begins with dashes, and shows it in the table") {
    const Run run = run_outflank({"solve", kEndgame});
    CHECK(run.status == 0);
    CHECK_THAT(run.out, contains("X X X X X"));
    CHECK_THAT(run.out, contains("14  g8      +18  exact"));
}

TEST_CASE("solve calls only a proof exact") {
    const auto estimate = solve_one({kEndgame, "--depth", "4"});
    CHECK(estimate["exact"] == false);
    CHECK(estimate["depth"] == 4);
    CHECK(solve_one({kEndgame, "--depth", "0"})["nodes"] == 1);
    CHECK(solve_one({kEndgame, "--depth", "14"})["exact"] == true);
    CHECK(solve_one({kEndgame, "--confidence", "95"})["confidence"] == 95);
    CHECK(solve_one({"f5d6", "--move-time", "0.01"})["exact"] == false);

    const auto wld = solve_one({kEndgame, "--wld", "--all"});
    CHECK(wld["score"] == 1);
    CHECK(wld["exact"] == true);
    CHECK(wld["moves"].back()["score"] == -1);

    const auto bound = solve_one({kEndgame, "--window", "-4,4"});
    CHECK(bound["exact"] == false);
    CHECK((bound["lower"] >= 4 && bound["lower"] <= 18 && bound["upper"] >= 18));
    CHECK(solve_one({kEndgame, "--window", "17,19"})["exact"] == true);
}

TEST_CASE("solve takes a game's end, or its position with so many empties") {
    const std::string wipe_out = "e6f4e3f6g5d6e7f5c5";
    const auto end = solve_one({wipe_out});
    CHECK(end["move"].is_null());
    CHECK(end["score"] == -64);
    CHECK(solve_one({wipe_out, "--empties", "52", "--depth", "1"})["score"] == 64);
    CHECK_THAT(run_outflank({"solve", wipe_out, "--empties", "20"}).err,
               contains("20 empty squares"));
}

TEST_CASE("solve names bad lines and wrong answers, and solves the rest") {
    const TemporaryFolder folder;
    const std::string good = kEndgame;
    const std::string file = folder.write(
        "mixed.obf", good.substr(3) + ";\n" + good + "; G8:+16;\nf5f5\n" + good + "; G8:+18;\n");
    const Run run = run_outflank({"solve", "--json", file});
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("mixed.obf:1"));
    CHECK_THAT(run.err, contains("mixed.obf:2"));
    CHECK_THAT(run.err, contains("g8 is stated to score +16, but scores +18"));
    CHECK_THAT(run.err, contains("f5 is already taken"));
    const auto solutions = solutions_in(run.out);
    REQUIRE(solutions.size() == 2);
    CHECK(solutions[0]["score"] == 18);
    CHECK(solutions[1]["index"] == 4);
}

TEST_CASE("solve writes OBF that it reads back") {
    const Run run = run_outflank({"solve", "--obf", "--all", kEndgame});
    CHECK(run.out.starts_with(std::string{kEndgame} + "; G8:+18; H1:+12;"));
    CHECK(run_outflank({"solve", "--all", "-"}, run.out).status == 0);
}

TEST_CASE("solve resumes after its last whole line, and only with the same input") {
    const TemporaryFolder folder;
    std::vector<std::string> arguments{
        "solve", data_file("othello.obf"), "--json", "--shard", "2/50",
        "--out", folder.path("out")};
    REQUIRE(run_outflank(arguments).status == 0);
    const std::vector<std::string> whole = lines_of(folder.read("out"));
    REQUIRE(whole.size() == 5);
    CHECK_THAT(run_outflank(arguments).err, contains("add --resume"));

    arguments.emplace_back("--resume");
    arguments[6] = folder.write("cut", whole[0] + '\n' + whole[1] + '\n' + whole[2].substr(0, 130));
    CHECK(lines_of(run_outflank(arguments).out).size() == 3);
    const auto resumed = solutions_in(folder.read("cut"));
    REQUIRE(resumed.size() == 5);
    for (int i = 0; i < 5; ++i) CHECK(resumed[i]["index"] == 2 + 50 * i);

    arguments[4] = "3/50";
    CHECK_THAT(run_outflank(arguments).err, contains("cut:1: not a result for this input"));
    CHECK(lines_of(folder.read("cut")).size() == 5);
}

TEST_CASE("many positions are shared among threads, and come out in order", "[threads]") {
    const auto solve_with = [](const std::string& threads) {
        const Run run = run_outflank(
            {"solve", data_file("othello.obf"), "--json", "--shard", "1/8", "--threads", threads});
        REQUIRE(run.status == 0);
        auto solutions = solutions_in(run.out);
        for (auto& solution : solutions) solution.erase("seconds");
        return solutions;
    };
    // Even the nodes agree, as they would not if threads had worked on one position.
    CHECK(solve_with("3") == solve_with("1"));
}

TEST_CASE("an interrupted solve prints what it has as not exact", "[threads]") {
    const TemporaryFolder folder;
    const Run run =
        run_shell("cd '" + folder.path("") +
                  "'; \"$OUTFLANK\" solve --json --log log f5d6 & "
                  "until [ -s log ]; do sleep 0.01; done; sleep 0.2; kill -INT $!; wait $!");
    CHECK(run.status == 130);
    CHECK(nlohmann::json::parse(run.out)["exact"] == false);
}

}  // namespace outflank::test
