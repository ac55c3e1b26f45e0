#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test::cassio {
namespace {

const std::string prefix = "ENGINE-PROTOCOL ";
const std::string endgame_search = prefix + "endgame-search " + std::string{kSevenEmpties} + "O ";

std::string answer_to(Client& client, const std::string& command) {
    client.send(command);
    std::string answer = client.line();
    CHECK(client.line() == "ready.");
    return answer;
}

TEST_CASE("Cassio's bounds hold the score and settle the window", "[protocol]") {
    Client client{{"cassio"}};
    for (const char* precision : {" 100", " 73"}) {
        for (const int alpha : {-64, -1, 12, 13, 14, 40, 63}) {
            const int beta = alpha + 2;
            const std::string answer =
                answer_to(client, endgame_search + std::to_string(alpha) + ' ' +
                                      std::to_string(beta) + precision);
            CAPTURE(answer, alpha);
            const double lower = std::stod(answer.substr(answer.find("%, W") + 4));
            const double upper = std::stod(answer.substr(answer.find("v <= W") + 6));
            CHECK((lower <= 14 && 14 <= upper));
            CHECK((lower == upper || lower >= beta || upper <= alpha));
        }
    }
}

TEST_CASE("Cassio's searches report a pass and a finished game", "[protocol]") {
    Client client{{"cassio"}};
    const std::string blocked = game_from(kBlockedGame).position().cells();
    CHECK_THAT(answer_to(client, prefix + "midgame-search " + blocked + "X -64 64 2 100"),
               contains("X, move PA, depth 2, @100%, B"));
    const std::string over = game_from(kShortestGame).position().cells();
    CHECK_THAT(answer_to(client, prefix + "endgame-search " + over + "O -64 64 100"),
               contains("move --, depth 0, @100%, W-64.00 <= v <= W-64.00"));
}

TEST_CASE("Cassio is told what is wrong with a command", "[protocol]") {
    Client client{{"cassio"}};
    CHECK_THAT(answer_to(client, prefix + "juggle"), contains("unknown command"));
    CHECK_THAT(answer_to(client, endgame_search + "4 4 100"), contains("alpha must be below beta"));
    CHECK_THAT(answer_to(client, endgame_search + "-64 64"), contains("missing"));
    CHECK(answer_to(client, prefix + "endgame-search XO-X -64 64 100").starts_with("ERROR:"));
    client.send("hello\n" + prefix + "feed-hash anything");
    CHECK(client.line().starts_with("ERROR:"));
    CHECK(answer_to(client, prefix + "get-version").starts_with("version: outflank "));
}

TEST_CASE("Cassio is answered during a search, and its stop drops the queue",
          "[protocol][threads]") {
    Client client{{"cassio"}};
    client.send(prefix + "endgame-search " + Position{}.cells() + "X -64 64 100\n");
    CHECK(client.line() == "ok.");
    client.send(prefix + "get-search-infos");
    CHECK(matches(client.line(), "node \\d+, time \\d+\\.\\d{3}"));
    client.send(endgame_search + "-64 64 100\n" + prefix + "init\n" + prefix + "stop");
    CHECK(client.line() == "ready.");
    client.send(prefix + "get-search-infos");
    CHECK(client.line() == "ready.");
    client.send(prefix + "quit");
    CHECK(client.line() == "bye bye.");
}

}  // namespace
}  // namespace outflank::test::cassio
