// Start a search, wait a random moment, stop it: the next exchange must be clean.
#include <thread>

#include "base/system/resources.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test::stopping {
namespace {

constexpr int kRounds = 1000;

/// The waits grow with the search's slowness, so that a stop still finds helper threads at work.
#ifdef __SANITIZE_THREAD__
constexpr int kSlowness = 10;
#else
constexpr int kSlowness = 1;
#endif

/// With more threads than cores, in a position that no round has time to finish. The table is kept,
/// so that later rounds start deep enough to be shared among the threads.
class Rounds {
public:
    explicit Rounds(std::vector<std::string> arguments)
        : client{with_threads(std::move(arguments))} {}

    void pause() {
        const int longest = kSlowness * (random_.between(0, 19) == 0 ? 5000 : 800);
        std::this_thread::sleep_for(std::chrono::microseconds{random_.between(0, longest)});
    }

    [[nodiscard]] std::string board(std::string_view before_side) const {
        return position.cells().append(before_side) + symbol_of(position.side());
    }

    [[nodiscard]] bool is_legal(const std::string& name) const {
        const std::optional<Square> square = Square::parse(name);
        return square && position.legal_squares().contains(*square);
    }

    Client client;
    Position position = game_from("f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b6").position();

private:
    static std::vector<std::string> with_threads(std::vector<std::string> arguments) {
        arguments.emplace_back("--no-book");
        arguments.insert(arguments.end(),
                         {"--threads", std::to_string(system::usable_cores() + 1), "--hash", "4"});
        return arguments;
    }

    Random random_{6};
};

TEST_CASE("GTP stops cleanly a thousand times", "[protocol][threads]") {
    Rounds rounds{{"gtp", "--depth", "60"}};
    Client& client = rounds.client;
    REQUIRE(client.ask("outflank-position " + rounds.board(" ")) == "= ");
    for (int round = 0; round < kRounds; ++round) {
        const std::string id = std::to_string(round);
        const bool streams = round % 2 == 0;
        client.send(streams ? "outflank-analyze 2" : "reg_genmove black");
        rounds.pause();
        client.send((streams ? "" : "# interrupt\n") + id + " name");
        const std::string reply = client.reply();
        REQUIRE(reply.starts_with("= "));
        REQUIRE((streams || rounds.is_legal(reply.substr(2))));
        REQUIRE(client.reply() == "=" + id + " outflank");
    }
    client.close_input();
    CHECK(!client.line_or_end());
    CHECK(client.exit_status() == 0);
}

TEST_CASE("NBoard stops cleanly a thousand times", "[protocol][threads]") {
    Rounds rounds{{"nboard"}};
    Client& client = rounds.client;
    client.send("set depth 60\nset game " + rounds.board(" "));
    for (int round = 0; round < kRounds; ++round) {
        client.send(std::array{"hint 2", "go", "analyze"}.at(round % 3));
        rounds.pause();
        client.send("ping " + std::to_string(round) + "\nlearn");
        const std::vector<std::string> lines = client.lines_through("pong");
        for (const std::string& line : lines) {
            REQUIRE(!(line.starts_with("===") || line.starts_with("status Refused")));
        }
        REQUIRE(lines.back() == "pong " + std::to_string(round));
        REQUIRE(client.line() == "learned");
        REQUIRE(client.line().starts_with("status Not stored: start outflank with --book"));
    }
    client.close_input();
    CHECK(!client.line_or_end());
    CHECK(client.exit_status() == 0);
}

TEST_CASE("Cassio stops cleanly a thousand times", "[protocol][threads]") {
    Rounds rounds{{"cassio"}};
    Client& client = rounds.client;
    for (int round = 0; round < kRounds; ++round) {
        client.send("ENGINE-PROTOCOL endgame-search " + rounds.board("") + " -64 64 100");
        rounds.pause();
        client.send("ENGINE-PROTOCOL stop\nENGINE-PROTOCOL get-version");
        REQUIRE(client.line() == "ready.");
        REQUIRE(client.line().starts_with("version: "));
        REQUIRE(client.line() == "ready.");
    }
    client.close_input();
    CHECK(client.line() == "bye bye.");
    CHECK(client.exit_status() == 0);
}

TEST_CASE("The Edax console stops cleanly a thousand times", "[protocol][threads]") {
    Rounds rounds{{"edax", "-q", "-l", "60"}};
    Client& client = rounds.client;
    for (int round = 0; round < kRounds; ++round) {
        client.send("setboard " + rounds.board(" ") + "\ngo");
        rounds.pause();
        client.send("stop");
        for (const char* expected : {">", ">", ""}) REQUIRE(client.line() == expected);
        const std::string move = client.line();
        REQUIRE(move.starts_with("Edax plays "));
        REQUIRE(rounds.is_legal(move.substr(move.size() - 2)));
        REQUIRE(client.line() == ">");
    }
    client.close_input();
    CHECK(client.line() == ">");
    CHECK(!client.line_or_end());
    CHECK(client.exit_status() == 0);
}

}  // namespace
}  // namespace outflank::test::stopping
