// Each file in tests/data/transcripts is one conversation with a fresh process:
//   # args: ARGUMENTS    the command line
//   # ignore: PATTERN    replies to skip, unless they are what is expected
//   > TEXT               is sent, with \t and \r for tab and CR
//   < PATTERN            must match the next reply in full
//   ! close, ! exit      end the input; expect status 0 and no further reply
#include <algorithm>
#include <filesystem>

#include "base/host/command_line.hpp"
#include "base/system/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::transcripts {
namespace {

std::string unescaped(std::string text) {
    for (const auto& [escape, byte] : {std::pair{"\\t", "\t"}, std::pair{"\\r", "\r"}}) {
        for (std::size_t at = 0; (at = text.find(escape, at)) != std::string::npos;) {
            text.replace(at, 2, byte);
        }
    }
    return text;
}

class Conversation {
public:
    explicit Conversation(const std::vector<std::string>& arguments)
        : client_{arguments}, is_gtp_{arguments.front() == "gtp"} {}

    void follow(const std::string& step) {
        const std::string text = step.substr(std::min<std::size_t>(2, step.size()));
        if (step.starts_with("# ignore: ")) ignored_ = text.substr(text.find(' ') + 1);
        if (step.starts_with('>')) client_.send(unescaped(text));
        if (step.starts_with('<')) expect(text);
        if (step == "! close") client_.close_input();
        if (step == "! exit") expect_exit();
    }

private:
    [[nodiscard]] bool is_ignored(const std::string& reply) const {
        return ignored_ && matches(reply, *ignored_);
    }

    void expect(const std::string& pattern) {
        for (;;) {
            const std::string reply = is_gtp_ ? client_.reply() : client_.line();
            if (!matches(reply, pattern) && is_ignored(reply)) continue;
            CAPTURE(reply);
            REQUIRE(matches(reply, pattern));
            return;
        }
    }

    void expect_exit() {
        while (const std::optional<std::string> line = client_.line_or_end()) {
            CAPTURE(*line);
            REQUIRE(is_ignored(*line));
        }
        CHECK(client_.exit_status() == 0);
    }

    Client client_;
    bool is_gtp_;
    std::optional<std::string> ignored_;
};

/// Returns how many there were.
int follow_all(const std::string& protocol) {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator{data_file("transcripts")}) {
        const std::string name = file.path().filename().string();
        if (name.find('-' + protocol + '-') == std::string::npos) continue;
        const std::vector<std::string> steps = lines_of(system::read_file(file.path(), 1 << 20));
        const std::string& header = steps.front();
        Conversation conversation{system::split_command_line(header.substr(header.find(':') + 1))};
        for (const std::string& step : steps) {
            CAPTURE(name, step);
            conversation.follow(step);
        }
        ++count;
    }
    return count;
}

TEST_CASE("The GTP transcripts hold", "[protocol]") {
    CHECK(follow_all("gtp") == 21);
}

TEST_CASE("The NBoard, Edax and Cassio transcripts hold", "[protocol]") {
    CHECK(follow_all("nboard") == 6);
    CHECK(follow_all("edax") == 4);
    CHECK(follow_all("cassio") == 3);
}

}  // namespace
}  // namespace outflank::test::transcripts
