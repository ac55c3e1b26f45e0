// No input may crash or hang a protocol.
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::rough_input {
namespace {

struct Dialect {
    std::string arguments;
    /// Starts a search that would take years.
    std::string endless_search;
    std::string question;
    std::string answer;
    /// Before each command, and its vocabulary.
    std::string prefix;
    std::vector<std::string> commands;
};

std::vector<Dialect> dialects() {
    return {
        {"gtp --depth 2",
         "outflank-solve\n",
         "7 name",
         "=7 outflank\n\n",
         "",
         {"play", "genmove", "reg_genmove", "undo", "boardsize", "komi", "time_settings",
          "time_left", "loadsgf", "showboard", "final_score", "outflank-position", "outflank-hint",
          "outflank-rules", "outflank-analyze", "outflank-time_left", "outflank-set level"}},
        {"nboard --depth 2",
         "",
         "ping 7",
         "pong 7\n",
         "",
         {"set game", "set depth", "move", "go", "hint", "analyze", "learn", "ping"}},
        {"edax -q -d 2",
         "book-usage off\nd 60\nl 60\ngo\n",
         "stop\ninit\nf5",
         "You play F5\n>\n",
         "",
         {"setboard", "play", "go", "hint", "undo", "redo", "new", "mode", "level", "move-time",
          "game-time", "set", "f5", "pass"}},
        {"ugi --depth 2",
         "go infinite\n",
         "stop\nuginewgame\nquery p1turn",
         "response true\n",
         "",
         {"position fen", "position startpos moves", "go depth", "go p1time", "go", "query",
          "setoption name level value", "isready", "uginewgame"}},
        {"cassio",
         "ENGINE-PROTOCOL endgame-search " + Position{}.cells() + "X -64 64 100\n",
         "ENGINE-PROTOCOL stop\nENGINE-PROTOCOL init",
         "ready.\nbye bye.\n",
         "ENGINE-PROTOCOL ",
         {"midgame-search", "endgame-search", "feed-hash", "stop", "get-search-infos"}}};
}

std::string random_bytes(Random& random, int count) {
    std::string bytes;
    for (int i = 0; i < count; ++i) bytes += static_cast<char>(random.bits());
    return bytes;
}

std::string random_commands(Random& random, const Dialect& dialect) {
    const std::vector<std::string> words{"b",
                                         "w",
                                         "f5",
                                         "d6",
                                         "pass",
                                         "0",
                                         "1",
                                         "2",
                                         "-1",
                                         "64",
                                         "1e999",
                                         "nan",
                                         "99999999999999999999",
                                         "1:2:3",
                                         "/",
                                         "F5//",
                                         "{}",
                                         "%s",
                                         "(;",
                                         "cascade",
                                         "O",
                                         std::string{kSevenEmpties},
                                         std::string{kSevenEmpties} + 'O'};
    const auto any_of = [&](const auto& list) { return list[random.bits() % list.size()]; };
    std::string text;
    for (int line = 0; line < 1500; ++line) {
        text += dialect.prefix + any_of(dialect.commands);
        for (int left = random.between(0, 4); left > 0; --left) text += ' ' + any_of(words);
        text += '\n';
    }
    return text;
}

TEST_CASE("Every protocol still answers after long lines, bytes and muddled commands",
          "[protocol]") {
    Random random{11};
    for (const Dialect& dialect : dialects()) {
        CAPTURE(dialect.arguments);
        const std::string input = dialect.prefix + dialect.commands.front() + ' ' +
                                  std::string(1 << 20, 'x') + '\n' + random_bytes(random, 20'000) +
                                  '\n' + random_commands(random, dialect) + dialect.question +
                                  "\r\n";
        const Run run = run_shell("\"$OUTFLANK\" " + dialect.arguments, input);
        CHECK(run.status == 0);
        CHECK(run.out.ends_with(dialect.answer));
        CHECK(run.out.find('\r') == std::string::npos);
    }
}

TEST_CASE("GTP refuses a line that is too long, unless the excess is a comment", "[protocol]") {
    const std::string blanks(100'000, ' ');
    CHECK(run_outflank({}, "1 play b f5" + blanks + "x\n2 undo #" + blanks + "x\n").out ==
          "?1 syntax error\n\n?2 cannot undo\n\n");
}

TEST_CASE("A protocol ends in mid-search when nobody reads its output", "[protocol][threads]") {
    for (Dialect dialect : dialects()) {
        if (dialect.endless_search.empty()) dialect = {"nboard --no-book", "set depth 60\ngo\n"};
        CAPTURE(dialect.arguments);
        // `yes` keeps the input open until the engine has gone.
        const std::string engine = "\"$OUTFLANK\" " + dialect.arguments + "; echo $? >&2";
        const Run run = run_shell("(cat; yes juggle 2>&-) | (" + engine + ") | sleep 0.3",
                                  dialect.endless_search);
        CHECK(run.err.ends_with("0\n"));
    }
}

TEST_CASE("Quitting ends a search that would not end", "[protocol][threads]") {
    CHECK(run_outflank({"gtp"}, "outflank-analyze\n").out.ends_with("\n\n"));
    CHECK(run_outflank({"nboard", "--no-book"}, "set depth 60\nhint 1\nquit\n")
              .out.ends_with("status\n"));
    CHECK(
        run_outflank({"cassio"}, dialects().back().endless_search + "ENGINE-PROTOCOL quit\n").out ==
        "bye bye.\n");
    const Run edax = run_outflank({"edax", "-q", "-l", "60", "--no-book"}, "go\nquit\n");
    CHECK_THAT(edax.out, contains("Edax plays"));
    CHECK_THAT(edax.err, contains("cut a search short"));
}

TEST_CASE("The end of the input waits its turn", "[protocol]") {
    // A search of the start ends only when its time is up, which is the one way to outlast a wait.
    const Run edax = run_outflank({"edax", "-q", "-move-time", "2.5"}, "go\n");
    CHECK_THAT(edax.out, contains("Edax plays"));
    CHECK(edax.err.empty());
    CHECK_THAT(run_outflank({"nboard", "--no-book", "--move-time", "2.5"}, "go\n").out,
               contains("=== "));
}

TEST_CASE("Closed and full streams end a protocol", "[protocol][threads]") {
    CHECK(run_shell("\"$OUTFLANK\" <&-").status == 0);
    const Run closed = run_shell("\"$OUTFLANK\" >&-", "name\n");
    CHECK(closed.status == 1);
    CHECK_THAT(closed.err, contains("cannot write"));
}

}  // namespace
}  // namespace outflank::test::rough_input
