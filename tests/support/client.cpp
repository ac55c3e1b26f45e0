#include "tests/support/client.hpp"

#include <regex>
#include <stdexcept>
#include <utility>

#include "tests/support/program.hpp"

namespace outflank::test {
namespace {

/// Only a hang should reach this, even under a sanitizer on a busy machine.
constexpr Seconds kClientPatience{60};

std::vector<std::string> after_binary(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), outflank_binary());
    return arguments;
}

}  // namespace

Client::Client(std::vector<std::string> arguments) : process_{after_binary(std::move(arguments))} {}

void Client::fail(const std::string& what) const {
    throw std::runtime_error{what + "; stderr: " + process_.last_errors()};
}

void Client::write(std::string_view bytes) {
    if (process_.write(bytes, kClientPatience) != system::Transfer::Done) fail("cannot write");
}

std::optional<std::string> Client::line_or_end() {
    const system::ChildLine line = process_.read_line(kClientPatience);
    if (line.outcome == system::Transfer::Closed) return std::nullopt;
    if (line.outcome != system::Transfer::Done) fail("no line came");
    return line.text;
}

std::string Client::line() {
    const std::optional<std::string> line = line_or_end();
    if (!line) fail("the output ended");
    return *line;
}

std::vector<std::string> Client::lines_through(std::string_view start) {
    std::vector<std::string> lines{line()};
    while (!lines.back().starts_with(start)) lines.push_back(line());
    return lines;
}

std::string Client::reply() {
    std::string text = line();
    for (std::string next = line(); !next.empty(); next = line()) text += '\n' + next;
    return text;
}

std::string Client::ask(std::string_view command) {
    send(command);
    return reply();
}

int Client::exit_status() {
    const std::optional<system::ChildExit> exit = process_.wait(kClientPatience);
    if (!exit) fail("it did not exit");
    if (exit->signal != 0) fail(exit->text());
    return exit->code;
}

bool matches(const std::string& text, const std::string& pattern) {
    return std::regex_match(text, std::regex{pattern});
}

}  // namespace outflank::test
