#include "base/host/child_process.hpp"

#include "base/host/command_line.hpp"
#include "tests/support/catch.hpp"

namespace outflank::system::child_test {
namespace {

using Words = std::vector<std::string>;
constexpr Seconds kAmple{60};

Words shell(const std::string& script) {
    return {"sh", "-c", script};
}

}  // namespace

TEST_CASE("A command line is split as the shell would, without expansion", "[child]") {
    CHECK(split_command_line("  edax\t-l 12 ") == Words{"edax", "-l", "12"});
    CHECK(split_command_line(R"('my engine' a\ b "c \"d\" \e" '' x'y'z)") ==
          Words{"my engine", "a b", R"(c "d" \e)", "", "xyz"});
    CHECK(split_command_line("a;b $HOME * 'x\\'") == Words{"a;b", "$HOME", "*", "x\\"});
    CHECK(split_command_line(" ").empty());
    CHECK_THROWS_WITH(split_command_line("a 'b"), test::contains("left open"));
}

TEST_CASE("A child exchanges lines and reports how it ended", "[child]") {
    ChildProcess child{shell("cat; echo trouble >&2; exit 3")};
    CHECK(child.read_line(Seconds{0.01}).outcome == Transfer::TimedOut);
    CHECK(!child.wait(Seconds{0}));
    REQUIRE(child.write("one\r\n\ntwo", kAmple) == Transfer::Done);
    child.close_input();
    CHECK(child.read_line(kAmple).text == "one");
    CHECK(child.read_line(kAmple).text.empty());
    CHECK(child.read_line(kAmple).text == "two");
    CHECK(child.read_line(kAmple).outcome == Transfer::Closed);
    CHECK(child.wait(kAmple).value_or(ChildExit{}).text() == "exit status 3");
    CHECK(child.last_errors() == "trouble\n");
    CHECK(child.write("more\n", kAmple) == Transfer::Closed);
}

TEST_CASE("A child cannot hold us up or fill our memory", "[child]") {
    ChildProcess endless{{"cat", "/dev/zero"}};
    CHECK(endless.read_line(kAmple).outcome == Transfer::TooLong);
    CHECK(endless.write(std::string(1 << 22, 'x'), Seconds{0.01}) == Transfer::TimedOut);

    const std::stop_source stop;
    ChildProcess silent{{"cat"}, {.stop = stop.get_token()}};
    stop.request_stop();
    CHECK(silent.read_line(kAmple).outcome == Transfer::Stopped);
}

TEST_CASE("Killing a child ends what it started", "[child]") {
    ChildProcess child{shell("sleep 1000 & echo started; wait")};
    REQUIRE(child.read_line(kAmple).text == "started");
    child.kill();
    // The grandchild shares the pipe, which closes only once it has gone too.
    CHECK(child.read_line(kAmple).outcome == Transfer::Closed);
    CHECK(child.wait(kAmple).value_or(ChildExit{}).text() == "signal 9");
}

TEST_CASE("A child runs in the folder asked for, or says why it cannot start", "[child]") {
    CHECK(ChildProcess{{"pwd"}, {.folder = "/"}}.read_line(kAmple).text == "/");
    CHECK_THROWS_WITH(ChildProcess{{"/no/such/engine"}},
                      "cannot start /no/such/engine: No such file or directory");
    CHECK_THROWS_WITH(ChildProcess{Words{}}, test::contains("empty command"));
}

}  // namespace outflank::system::child_test
