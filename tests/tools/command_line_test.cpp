#include "engine/cpu.hpp"
#include "eval/embedded.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/program.hpp"

namespace outflank::test {
namespace {

void check_refused(const std::vector<std::string>& arguments, int status,
                   const std::string& cause) {
    const Run run = run_outflank(arguments);
    CHECK(run.status == status);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, contains(cause));
}

}  // namespace

TEST_CASE("the version names the CPU path and the weights") {
    const Run run = run_outflank({"--version"});
    CHECK(run.status == 0);
    CHECK_THAT(run.out, contains("cpu: " + std::string{name_of(best_cpu())} + "\nweights: "));
}

TEST_CASE("perft prints the count alone") {
    CHECK(run_outflank({"perft", "6", "--rules", "cascade"}).out == "7680\n");
}

TEST_CASE("wrong usage is status 2, with the option and the cause") {
    check_refused({"juggle"}, 2, "juggle");
    check_refused({"solve"}, 2, "required");
    check_refused({"perft", "many"}, 2, "\"many\" is not a whole number");
    check_refused({"perft", "1", "--rules", "go"}, 2, "--rules: \"go\" is not othello");
    check_refused({"perft", "1", "--cpu", std::string{name_of(foreign_cpu())}}, 2, "cannot run");
    check_refused({"solve", "f5", "--threads", "0"}, 2, "--threads");
    check_refused({"solve", "f5", "--move-time", "nan"}, 2, "--move-time");
    check_refused({"solve", "f5", "--window", "4,4"}, 2, "--window");
    check_refused({"solve", "f5", "--shard", "3/2"}, 2, "--shard");
    check_refused({"solve", "f5", "--obf", "--depth", "2"}, 2, "--obf");
}

TEST_CASE("bad weights and too much hash are refused by name") {
    const TemporaryFolder folder;
    const std::string_view lines = embedded_weights(FlipRule::Lines);
    const std::string cut = folder.write("cut.weights", lines.substr(0, 5000));
    const std::string whole = folder.write("whole.weights", lines);
    check_refused({"solve", "f5", "--weights", cut}, 1, "cut.weights: the file is cut off");
    check_refused({"solve", "f5", "--weights", folder.path("none")}, 1, "none: cannot read");
    check_refused({"solve", "e3", "--weights", whole, "--rules", "cascade"}, 1, "not for cascade");
    check_refused({"solve", "f5", "--hash", "2000000000"}, 1, "2000000000 MiB does not fit");
}

TEST_CASE("a config file gives defaults, its sections win, and the command line wins over both") {
    const TemporaryFolder folder;
    const std::string file = folder.write(
        "outflank.toml",
        "\xef\xbb\xbfrules = \"cascade\"\r\njson = true\r\n[perft]\r\nrules = \"reversi\"\r\n");
    CHECK(run_outflank({"perft", "6", "--config", file}).out == "320\n");
    CHECK(run_outflank({"perft", "6", "--config", file, "--rules", "othello"}).out == "8200\n");
    CHECK_THAT(run_outflank({"solve", "e3", "--depth", "1", "--config", file}).out,
               contains(R"("rules":"cascade")"));
    check_refused({"perft", "1", "--config", folder.write("typo.toml", "thraeds = 2\n")}, 2,
                  "thraeds");
    check_refused({"perft", "1", "--config", folder.write("typo.toml", "[slove]\nthreads = 2\n")},
                  2, "slove");
    CHECK(run_outflank({"solve", std::string(64, 'X'), "--obf", "--config", file}).status == 0);
    const std::string verbose = folder.write("log.toml", "verbose = true\n");
    CHECK_THAT(run_outflank({"gtp", "--config", verbose}, "name\n").err, contains("name"));
}

TEST_CASE("a full disk is an error") {
    const Run run = run_shell("\"$OUTFLANK\" perft 1 >/dev/full");
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("cannot write the output"));
}

}  // namespace outflank::test
