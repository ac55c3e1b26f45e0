#include <filesystem>

#include "tests/support/client.hpp"
#include "tests/tools/match/support.hpp"

namespace outflank::match::testing {
namespace {

constexpr std::string_view kRhino = "/usr/games/gtp-rhino";

/// After f5, with white to move.
constexpr std::string_view kPositionOpening =
    "---------------------------OX------XXX-------------------------- O;\n";

}  // namespace

TEST_CASE("Equal engines split every pair, and repeated games are counted", "[match]") {
    const Run run = run_outflank(match_of({scripted(), scripted(), "--games", "20"}));
    CHECK(run.status == 0);
    CHECK(lines_of(run.out).size() == 21);
    CHECK(figure(run, "wins") == figure(run, "losses"));
    CHECK(figure(run, "elo") == 0);
    CHECK(figure(run, "mean_margin") == 0);
    CHECK(figure(run, "repeats") == 4);  // The file has 8 openings.
    CHECK_THAT(summary_of(run), contains(R"("pairs":[0,0,8,0,0])") && contains("scripted #2"));
}

TEST_CASE("Repeats are no evidence, and end the match", "[match]") {
    const TemporaryFolder folder;
    const Arguments engines{scripted("skill=1"), scripted(), "--sprt", "0,5"};
    const Run once = run_outflank(match_of(engines + Arguments{"--games", "16"}));
    const Run endless = run_outflank(match_of(engines + Arguments{"--out", folder.path("games")}));
    CHECK(endless.status == 0);
    CHECK(figure(endless, "games") == 32);
    for (const char* const key : {"wins", "losses", "elo", "elo_error", "llr"})
        CHECK(figure(endless, key) == figure(once, key));
    CHECK_THAT(summary_of(endless), contains(R"("accepted":null)"));
    CHECK_THAT(endless.err, contains("the games only repeat") && contains("game 1: +"));
    CHECK(run_outflank({"merge", folder.path("games")}).status == 0);
}

TEST_CASE("Results depend on neither the protocol nor the concurrency", "[match][threads]") {
    const std::string first = scripted("skill=1");
    const Run plain = run_outflank(match_of({first, scripted(), "--games", "16"}));
    CHECK(figure(plain, "forfeits") == 0);
    CHECK(figure(plain, "wins") > figure(plain, "losses"));
    CHECK(figure(plain, "elo") > 0);
    CHECK(figure(plain, "mean_margin") > 0);
    for (const std::string clock : {"none", "60+1", "60/move"}) {
        CHECK(results_of(run_outflank(match_of({"nboard:" + first, scripted(), "--games", "16",
                                                "--concurrency", "3", "--clock", clock}))) ==
              results_of(plain));
    }
}

TEST_CASE("Each engine is told its own clock in the words that it knows", "[match]") {
    const auto heard_by = [](const std::string& protocol, const std::string& options,
                             const std::string& clock) {
        const TemporaryFolder folder;
        run_outflank(match_of({protocol + scripted(options + " heard=heard"), scripted(), "--games",
                               "1", "--clock", clock, "--clock", "99", "--dir", folder.path(""),
                               "--nboard-depth", "7"}));
        return folder.read("heard");
    };
    CHECK_THAT(heard_by("", "", "39.25+20.5"),
               contains("outflank-time_settings 39.250000 20.500000 0.000000\n") &&
                   contains("outflank-time_left black 39.") && contains("time_left black 5"));
    CHECK_THAT(heard_by("", "", "30.5/move"),
               contains("outflank-time_settings 0.000000 0.000000 30.500000\n"));
    CHECK(test::matches(heard_by("", "standard=1", "39.9+20"),
                        "[^]*\ntime_settings 39 0 0\n[^]*\ntime_left black 5\\d 0\n[^]*"));
    CHECK_THAT(heard_by("", "standard=1", "30/move"),
               contains("\ntime_settings 0 30 1\n") && contains("\ntime_left black 30 1\n"));
    CHECK_THAT(heard_by("", "", "none"),
               !contains("time_") && !contains("pass") && contains("quit"));
    CHECK_THAT(heard_by("nboard:", "", "90+2"),
               contains("set depth 7\n") && contains("TI[1:30/0:02]"));
}

TEST_CASE("The file has the engines' evaluations and the times that they took", "[match]") {
    const TemporaryFolder folder;
    const Run run = run_outflank(match_of({scripted("delay=0.002"), "nboard:" + scripted(),
                                           "--games", "1", "--out", folder.path("games")}));
    CHECK(figure(run, "seconds") >= 0.002 * figure(run, "moves"));
    CHECK(count_of("/1.25/", folder.read("games")) == figure(run, "moves"));
    CHECK_THAT(folder.read("games"), contains("/-2.5/"));
    const Run merged = run_outflank({"merge", "--json", folder.path("games")});
    CHECK(figure(merged, "seconds") ==
          test::Approx(figure(run, "seconds")).margin(0.0005 * figure(run, "moves")));
}

TEST_CASE("An SPRT stops the match at its verdict, which a resumed match keeps",
          "[match][threads]") {
    const TemporaryFolder folder;
    const std::string openings = folder.write(
        "openings",
        run_outflank({"openings", "--count", "200", "--depth", "0", "--scores=-64,64"}).out);
    const Arguments terms{"--sprt",  "0,100", "--concurrency", "2",
                          "--games", "400",   "--openings",    openings};
    const Arguments stronger =
        match_of({scripted("skill=1"), scripted(), "--out", folder.path("games"), "--resume"}) +
        terms;
    const Run run = run_outflank(stronger);
    CHECK(run.status == 0);
    CHECK_THAT(summary_of(run), contains(R"("accepted":"H1")"));
    CHECK(figure(run, "games") < 200);
    CHECK(results_of(run_outflank(stronger)) == results_of(run));
    CHECK(run_outflank({"merge", folder.path("games")}).status == 0);
    CHECK_THAT(summary_of(run_outflank(match_of({scripted(), scripted("skill=1")}) + terms)),
               contains(R"("accepted":"H0")"));
}

TEST_CASE("More than two engines play a round robin or a gauntlet", "[match]") {
    const Arguments engines{scripted("name=A seed=1"), scripted("name=B seed=2"),
                            scripted("name=C skill=1"), "--games", "16"};
    const Run gauntlet = run_outflank(match_of(engines + Arguments{"--gauntlet"}));
    CHECK_THAT(summary_of(gauntlet),
               contains(R"("name":"A","games":32)") && contains(R"("name":"C","games":16)"));
    const Run table =
        run_outflank(Arguments{"match", "--openings", test::data_file("openings.txt")} + engines);
    const std::vector<std::string> lines = lines_of(table.out);
    REQUIRE(lines.size() == 6);
    CHECK_THAT(lines[0], contains("48"));
    CHECK(lines[3].ends_with("  C"));
}

TEST_CASE("outflank plays itself under each rule set, over both protocols", "[match]") {
    const std::string rules = GENERATE("othello", "reversi", "cascade");
    const TemporaryFolder folder;
    const Run run =
        run_outflank({"match", outflank_engine("gtp --depth 1"),
                      "nboard:" + outflank_engine("nboard --depth 2"), "--rules", rules, "--games",
                      "4", "--clock", "600+0.5", "--json", "--out", folder.path("games")});
    CHECK(figure(run, "games") == 4);
    CHECK(figure(run, "forfeits") == 0);
    CHECK(count_of("CO[RU=" + rules + "]", folder.read("games")) == (rules == "othello" ? 0 : 4));
    CHECK_THAT(folder.read("games"), !contains("//"));
    CHECK(results_of(run_outflank({"merge", "--json", folder.path("games")})) == results_of(run));
}

TEST_CASE("A match against gtp-rhino has no forfeit", "[match]") {
    if (!std::filesystem::exists(kRhino))
        return test::skip_outside_ci("gtp-rhino is not installed");
    const TemporaryFolder folder;
    const std::string openings = GENERATE(as<std::string>{}, "moves", "position");
    const Run run =
        run_outflank({"match", outflank_engine("gtp --depth 2"), std::string{kRhino} + " -l 1",
                      "--games", "6", "--json", "--clock", "600", "--openings",
                      openings == "moves" ? test::data_file("openings.txt")
                                          : folder.write("openings", kPositionOpening)});
    CHECK(figure(run, "games") == 6);
    CHECK(figure(run, "forfeits") == 0);
}

TEST_CASE("An engine that cannot play the match is refused before the first game", "[match]") {
    const TemporaryFolder folder;
    const auto refusal_of = [](const std::string& engine, const Arguments& terms) {
        const Run run = run_outflank(Arguments{"match", scripted(), engine, "--json"} + terms);
        CHECK(run.status == 1);
        CHECK(run.out.empty());
        return run.err;
    };
    CHECK_THAT(refusal_of(scripted("standard=1"), {"--rules", "cascade"}),
               contains("refused \"outflank-rules cascade\""));
    CHECK_THAT(refusal_of("nboard:" + scripted(), {"--rules", "reversi"}),
               contains("did not confirm \"outflank-rules reversi\""));
    CHECK_THAT(
        refusal_of(scripted("standard=1"), {"--openings", folder.write("a", kPositionOpening)}),
        contains("no command to set up a position"));
}

TEST_CASE("A bad opening is refused and the rest are played", "[match]") {
    const TemporaryFolder folder;
    const Arguments match{"match", scripted(), scripted(), "--games", "2", "--json", "--openings"};
    const Run run = run_outflank(
        match + Arguments{folder.write("some", "f5f5\ne6f4e3f6g5d6e7f5c5\r\nF5 D6\n")});
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("some:1:3: ") && contains("some:2: the game is already over"));
    CHECK(figure(run, "games") == 2);

    const Run none = run_outflank(match + Arguments{folder.write("none", "")});
    CHECK(none.status == 1);
    CHECK(none.out.empty());
}

TEST_CASE("Options of a match that make no sense are wrong usage", "[match]") {
    const Arguments options = GENERATE(values<Arguments>({
        {},
        {"b", "--clock", "0"},
        {"b", "--clock", "1+"},
        {"b", "--clock", "1", "--clock", "2", "--clock", "3"},
        {"b", "--clock", "1", "--move-time", "1"},
        {"b", "--games", "0"},
        {"b", "--sprt", "5,0"},
        {"b", "--sprt", "5,5"},
        {"b", "c", "--sprt", "0,5"},
        {"b", "--sprt", "0,5", "--shard", "1/2"},
        {"b", "--resume"},
    }));
    CAPTURE(options);
    CHECK(run_outflank(Arguments{"match", "a"} + options).status == 2);
}

}  // namespace outflank::match::testing
