// Resuming, sharding and merging.
#include <set>

#include "base/host/child_process.hpp"
#include "base/system/append_file.hpp"
#include "tests/tools/match/support.hpp"

namespace outflank::match::testing {
namespace {

Arguments standard_match(const std::string& games, const Arguments& more = {}) {
    return match_of({scripted("seed=1"), scripted("seed=2"), "--games", games}) + more;
}

std::multiset<int> numbers_in(const std::string& file) {
    std::multiset<int> numbers;
    for (const std::string& line : lines_of(file)) {
        numbers.insert(std::stoi(line.substr(line.find("CO[MG=") + 6)));
    }
    return numbers;
}

std::multiset<int> one_to(int last) {
    std::multiset<int> numbers;
    for (int number = 1; number <= last; ++number) numbers.insert(number);
    return numbers;
}

}  // namespace

TEST_CASE("A match that is killed resumes with no game lost or doubled", "[match][threads]") {
    const std::string signal = GENERATE("KILL", "INT");
    const TemporaryFolder folder;
    // The first game hangs, so that the file has a gap and the match cannot end by itself.
    const Arguments match = match_of({scripted("seed=1 fault=hang once=" + folder.path("once")),
                                      scripted("seed=2"), "--games", "12", "--concurrency", "2"});
    const Arguments out{"--out", folder.path("games")};

    system::ChildProcess runner{
        Arguments{"sh", "-c", R"(echo $$; exec "$@")", "sh", test::outflank_binary()} + match +
        out};
    const std::string id = runner.read_line(Seconds{60}).text;
    for (int game = 0; game < 5; ++game) {
        REQUIRE_THAT(runner.read_line(Seconds{60}).text, contains("\"game\":"));
    }
    test::run_shell("kill -s " + signal + " " + id);
    CHECK(runner.wait(Seconds{60}).value_or(system::ChildExit{}).code ==
          (signal == "INT" ? 130 : 137));
    const std::string before = folder.read("games");
    CHECK(lines_of(before).size() >= 5);
    CHECK(lines_of(before).size() < 12);

    std::ignore = folder.write("once", "");
    const Run resumed = run_outflank(match + out + Arguments{"--resume"});
    CHECK(resumed.status == 0);
    CHECK(folder.read("games").starts_with(before));
    CHECK(numbers_in(folder.read("games")) == one_to(12));
    CHECK(results_of(resumed) == results_of(run_outflank(match)));
}

TEST_CASE("A file cut off anywhere resumes, and a match can be extended", "[match]") {
    const TemporaryFolder folder;
    const Arguments resume{"--out", folder.path("games"), "--resume"};
    REQUIRE(run_outflank(standard_match("3", resume)).status == 0);
    const std::string whole = folder.read("games");
    const std::string expected = results_of(run_outflank(standard_match("6")));
    const std::size_t second_line = whole.find('\n') + 1;
    for (const std::size_t size : {std::size_t{1}, second_line - 2, second_line - 1, second_line,
                                   second_line + 5, second_line + 300, whole.size()}) {
        CAPTURE(size);
        std::ignore = folder.write("games", whole.substr(0, size));
        CHECK(results_of(run_outflank(standard_match("6", resume))) == expected);
        CHECK(numbers_in(folder.read("games")) == one_to(6));
    }
}

TEST_CASE("A file that is not this match's is left as it is", "[match]") {
    const TemporaryFolder folder;
    const std::string path = folder.path("games");
    const Arguments resume{"--out", path, "--resume"};
    REQUIRE(run_outflank(standard_match("2", resume)).status == 0);
    const std::string games = folder.read("games");
    const auto refusal_of = [&](const std::string& contents, const Arguments& more) {
        std::ignore = folder.write("games", contents);
        const Run run = run_outflank(standard_match("4", more));
        CHECK(run.status != 0);
        CHECK(run.out.empty());
        CHECK(folder.read("games") == contents);
        return run.err;
    };
    CHECK_THAT(refusal_of(games, {"--out", path}), contains("--resume"));
    CHECK_THAT(refusal_of(games, resume + Arguments{"--clock", "9"}),
               contains("another match: the clocks or depths differ"));
    CHECK_THAT(refusal_of(games, resume + Arguments{"--seed", "9"}),
               contains("another match: the openings differ"));
    CHECK_THAT(refusal_of(games + games, resume), contains("games:3: game 1 is there twice"));
    CHECK_THAT(refusal_of("(;GM[Othello]B[f5] ;)", resume), contains("not a game of a match"));
    CHECK_THAT(refusal_of("my notes", resume), contains("games:1: "));
    CHECK_THAT(refusal_of(games.substr(0, 300) + "\n" + games, resume), contains("games:1: "));
    CHECK_THAT(refusal_of(std::string(2 << 20, 'x'), resume), contains("longer than the limit"));
    const system::AppendFile other_writer{path};
    CHECK_THAT(refusal_of(games, resume), contains("another process"));
}

TEST_CASE("A full disk ends a match with an error", "[match]") {
    const Run run = run_outflank(standard_match("4", {"--out", "/dev/full", "--concurrency", "2"}));
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("/dev/full: cannot write: No space left on device"));
}

TEST_CASE("Shards merge into the whole match, and faults in them are noticed", "[match]") {
    const TemporaryFolder folder;
    const std::string a = folder.path("1");
    const std::string b = folder.path("2");
    const std::string c = folder.path("3");
    for (const std::string shard : {"1", "2", "3"}) {
        const Run run = run_outflank(
            standard_match("11", {"--shard", shard + "/3", "--out", folder.path(shard)}));
        CHECK(figure(run, "games") == (shard == "3" ? 3 : 4));
    }
    const std::string whole = results_of(run_outflank(standard_match("11")));
    const Arguments merge{"merge", "--json", "--out", folder.path("all")};

    const Run merged = run_outflank(merge + Arguments{c, folder.write("empty", ""), a, b});
    CHECK(merged.status == 0);
    CHECK(results_of(merged) == whole);
    CHECK(numbers_in(folder.read("all")) == one_to(11));

    const Run doubled = run_outflank(merge + Arguments{a, b, c, b});
    CHECK(doubled.status == 1);
    CHECK_THAT(doubled.err, contains("/2:1: game 3 is doubled"));
    CHECK(results_of(doubled) == whole);

    run_outflank(
        standard_match("11", {"--shard", "2/3", "--seed", "1", "--out", folder.path("x")}));
    const Run missing = run_outflank(merge + Arguments{a, folder.path("x"), c});
    CHECK(missing.status == 1);
    CHECK_THAT(missing.err, contains("/x:1: a game of another match") &&
                                contains("missing 4 of the 11 games: 3, 4, 9, 10"));
    CHECK(results_of(run_outflank(
              standard_match("11", {"--out", folder.path("all"), "--resume"}))) == whole);

    CHECK_THAT(run_outflank({"merge", a, b, c, "--sprt", "0,5"}).out, contains("undecided"));
    CHECK(run_outflank({"merge", a, b, "--out", a}).status == 2);
    CHECK_THAT(run_outflank({"merge", test::data_file("openings.txt")}).err,
               contains("holds nothing written by `match --out`"));
}

TEST_CASE("Engines' names stay text in every file", "[match]") {
    const TemporaryFolder folder;
    const std::string name = R"(a]RE[+9];)(;MG[7] \ "b" <é>\)";
    const Run run =
        run_outflank(match_of({scripted("'name=" + name + "'"), scripted("'name=\x1b[2J\xff'"),
                               "--games", "2", "--out", folder.path("games")}));
    CHECK_THAT(summary_of(run), contains(R"("name":"a]RE[+9];)(;MG[7] \\ \"b\" \u003cé>\\")"));
    const Run merged = run_outflank({"merge", folder.path("games")});
    CHECK(merged.status == 0);
    CHECK_THAT(merged.out, contains(name + " against "));
    CHECK_THAT(merged.out + folder.read("games"), !contains("\x1b") && !contains("\xff"));
}

}  // namespace outflank::match::testing
