#include "tests/tools/match/support.hpp"

namespace outflank::match::testing {

TEST_CASE("An engine that misbehaves forfeits that game and is restarted", "[match]") {
    struct Case {
        std::string protocol;
        std::string misdeed;
        std::string fault;
        std::string reason;
        Arguments terms;
    };
    const auto [protocol, misdeed, fault, reason, terms] = GENERATE(values<Case>({
        {"", "d4", "illegal", "played d4: d4 is already taken", {}},
        {"", "pass", "illegal", "played pass", {}},
        {"", "z9", "illegal", "which is no move", {}},
        {"", "refuse", "refusal", "genmove", {}},
        {"", "crash", "crash", "ended with signal 9 after saying", {}},
        {"", "hang", "hang", "within 2 s", {"--timeout", "2"}},
        {"", "hang", "time", "overran the 2.000 s", {"--move-time", "2"}},
        {"", "endless-errors", "time", "overran", {"--clock", "2+0.1"}},
        {"", "endless-line", "flood", "flooded", {}},
        {"", "endless-lines", "flood", "flooded", {}},
        {"nboard:", "D4", "illegal", "d4 is already taken", {}},
        {"nboard:", "crash", "crash", "out of ideas", {}},
        {"nboard:", "endless-lines", "flood", "flooded", {}},
    }));
    CAPTURE(protocol, misdeed);
    const TemporaryFolder folder;
    const std::string culprit =
        protocol + scripted("name=culprit fault=" + misdeed + " once=" + folder.path("once") +
                            " heard=" + folder.path("heard"));
    const Run run = run_outflank(
        match_of({culprit, scripted(), "--games", "2", "--out", folder.path("games")}) + terms);

    CHECK(run.status == 0);
    CHECK(figure(run, "games") == 2);
    CHECK(figure(run, "forfeits") == 1);
    CHECK_THAT(run.err, contains("game 1: culprit forfeits (" + fault + "): "));
    CHECK_THAT(lines_of(run.out).at(0), contains(R"("winner":"white")") && contains(reason));
    CHECK_THAT(lines_of(folder.read("games")).at(0),
               contains("CO[MF=black " + fault + " ") && contains(reason) && contains("RE[-64"));
    CHECK(count_of(protocol.empty() ? "list_commands" : "nboard 2", folder.read("heard")) == 2);
    CHECK(results_of(run_outflank({"merge", "--json", folder.path("games")})) == results_of(run));
}

TEST_CASE("A resignation is a loss but no forfeit", "[match]") {
    const TemporaryFolder folder;
    const Run run = run_outflank(match_of(
        {scripted(), scripted("fault=resign"), "--games", "1", "--out", folder.path("games")}));
    CHECK(figure(run, "wins") == 1);
    CHECK(figure(run, "replays") == 0);
    CHECK(figure(run, "forfeits") == 0);
    CHECK_THAT(folder.read("games"), contains("RE[+64") && contains(":r]"));
}

TEST_CASE("A clock runs down over the game, unless it is topped up or has a margin", "[match]") {
    const auto forfeits_with = [](const Arguments& terms) {
        const Arguments game{scripted("delay=0.01"), scripted(), "--games", "1"};
        return figure(run_outflank(match_of(game + terms)), "forfeits");
    };
    CHECK(forfeits_with({"--clock", "0.1", "--clock", "none"}) == 1);
    CHECK(forfeits_with({"--clock", "none", "--clock", "60"}) == 0);
    CHECK(forfeits_with({"--clock", "0.1", "--time-margin", "60"}) == 0);
}

TEST_CASE("Time spent suspended is held against no engine, and the replay is counted", "[match]") {
    const TemporaryFolder folder;
    const std::string script = R"sh(
        "$OUTFLANK" match "$1 fault=hang once=$2" "$1" --games 1 --move-time 3 --json --out "$3" &
        until [ -e "$2" ]; do sleep 0.01; done
        kill -s STOP $!; sleep 0.1; kill -s CONT $!; wait)sh";
    const Run run = test::run_shell("set -- \"" + scripted() + "\" " + folder.path("once") + ' ' +
                                    folder.path("games") + script);
    CHECK(figure(run, "games") == 1);
    CHECK(figure(run, "forfeits") == 0);
    CHECK(figure(run, "replays") == 1);
    CHECK_THAT(lines_of(run.out).at(0), contains(R"("replays":1)"));
    CHECK_THAT(run_outflank({"merge", folder.path("games")}).out, contains("\nReplays   1 ("));
}

TEST_CASE("An engine that cannot start is an error, and no game is played", "[match]") {
    const auto [engine, cause] = GENERATE(table<std::string, std::string>({
        {"/no/such/engine", "cannot start /no/such/engine: No such file or directory"},
        {"sh -c 'echo no weights >&2; exit 3'", "exit status 3 after saying \"no weights\""},
        {"nboard:false", "ended with exit status 1"},
        {"sleep 1000", "did not answer \"name\" within 0.3 s"},
        {"'open", "left open"},
        {" ", "empty command"},
    }));
    const std::string timeout = engine.starts_with("sleep") ? "0.3" : "60";
    const Run run = run_outflank(match_of({engine, scripted(), "--start-timeout", timeout}));
    CHECK(run.status == 1);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, contains("engine \"" + engine + "\": ") && contains(cause));
}

TEST_CASE("No engine outlives the runner, nor anything that it started", "[match]") {
    const TemporaryFolder folder;
    // The first command shows that the runner has finished starting the engine.
    std::ignore = folder.write(
        "engine", "sleep 1000 &\nread name\necho started >&3\nprintf '=\\n\\n'\nexec " +
                      scripted("fault=hang") + "\n");
    const std::string ending = GENERATE("KILL", "TERM");
    // They all inherit descriptor 3, so `cat` ends only when the last of them has. `timeout` moves
    // to a process group of its own.
    const Run run =
        test::run_shell("cd " + folder.path("") + "; mkfifo alive\n" +
                        R"("$OUTFLANK" match 'sh engine' 'timeout 1000 sh engine' 3>alive &
           exec <alive; read first; read second; echo "$first $second"; sleep 0.1
           kill -s )" + ending +
                        " $!; timeout 30 cat");
    CHECK_THAT(run.out, contains("started started"));
    CHECK(run.status == 0);
}

}  // namespace outflank::match::testing
