#include <atomic>
#include <future>
#include <thread>

#include "player/session.hpp"
#include "protocol/background.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::pondering {
namespace {

using protocol::Background;

TEST_CASE("An idle job follows the last job and gives way to the next", "[protocol][threads]") {
    std::atomic<int> started = 0;
    std::atomic<int> ended = 0;
    Background background;
    background.set_idle_job([&](const std::stop_token& stop) {
        ++started;
        while (!stop.stop_requested()) std::this_thread::yield();
        ++ended;
    });
    for (int round = 0; round < 20; ++round) {
        std::promise<int> ended_before;
        background.post([&](const std::stop_token&) { ended_before.set_value(ended); });
        CHECK(ended_before.get_future().get() == round);
        while (started == round) std::this_thread::yield();
    }
    CHECK(background.finish(Seconds{1000}));
    CHECK(started == 20);
    CHECK(ended == 20);
}

TEST_CASE("With --ponder, and only then, the opponent's position is searched",
          "[protocol][threads]") {
    const bool ponders = GENERATE(false, true);
    const TemporaryFolder folder;
    std::vector<std::string> arguments{"gtp", "--move-time", "0.01", "--log", folder.path("log")};
    if (ponders) arguments.emplace_back("--ponder");
    Client client{arguments};
    CHECK(matches(client.ask("genmove black"), "= [A-Ha-h][1-8]"));
    // A command that arrives at once can come before the pondering starts.
    const auto has_pondered = [&] {
        return folder.read("log").find(" O: score") != std::string::npos;
    };
    for (int round = 0; round < (ponders ? 1000 : 5) && !has_pondered(); ++round) {
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        CHECK(client.ask("known_command play") == "= true");
    }
    CHECK(has_pondered() == ponders);
    client.close_input();
    CHECK(client.exit_status() == 0);
}

}  // namespace
}  // namespace outflank::test::pondering
