// Under a limit of address space, which no sanitizer can run in.
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::memory {
namespace {

Run run_within(int mebibytes, const std::string& arguments, const std::string& input) {
    return run_shell(
        "ulimit -v " + std::to_string(mebibytes << 10) + "; \"$OUTFLANK\" " + arguments, input);
}

TEST_CASE("A setting that memory cannot hold is refused, and the engine plays on",
          "[protocol][slow]") {
    for (const int limit : {400, 1000}) {
        const Run gtp = run_within(limit, "gtp --no-book --depth 10",
                                   "outflank-set threads 200\noutflank-set hash 990\ngenmove b\n");
        CHECK(
            matches(gtp.out, "\\? threads: .*memory.*\n\n\\? hash: .*memory.*\n\n= [A-H]\\d\n\n"));
        const Run ugi =
            run_within(limit, "ugi --no-book", "setoption name threads value 200\ngo depth 10\n");
        CHECK(matches(ugi.out, "info string refused .*memory[^]*\nbestmove [a-h]\\d\n"));
        const Run edax = run_within(limit, "edax -q -l 8", "n 200\nh 26\ngo\n");
        CHECK_THAT(edax.out, contains("Edax plays"));
        CHECK(matches(edax.err, "(.*memory.*\n){2}"));
    }
}

TEST_CASE("Whatever settings are accepted as memory runs out, a search ends with a move",
          "[protocol][slow]") {
    std::string script;
    for (const char* setting :
         {"threads 2", "threads 9", "rules cascade", "threads 17", "hash 130", "threads 30",
          "rules othello", "threads 45", "hash 1", "threads 70"}) {
        script += "outflank-set " + std::string{setting} + "\noutflank-pv\n";
    }
    for (int limit = 200; limit < 900; limit += 53) {
        CAPTURE(limit);
        const Run run = run_within(limit, "gtp --no-book --depth 10", script);
        CHECK(run.status == 0);
        CHECK(matches(run.out, "((= |\\? .*memory.*)\n\n= [A-H]\\d.*\n\n){10}"));
    }
}

}  // namespace
}  // namespace outflank::test::memory
