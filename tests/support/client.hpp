// Talking to the real binary as a GUI does.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/host/child_process.hpp"

namespace outflank::test {

/// Black is blocked after these moves, and White has e3 and f6.
inline constexpr std::string_view kBlockedGame = "d3c3b3b2f5a3a1c1";
/// Black has wiped White out.
inline constexpr std::string_view kShortestGame = "e6f4e3f6g5d6e7f5c5";
/// With White to move, h4 wins by 14, f3 by 10 and c8 by 6.
inline constexpr std::string_view kSevenEmpties =
    "XOOOO-O-XOOO-OO-XOOOO-OXXXXXXXO-XXOXXXXXOOOOXOXOOXXXOXOOOX-XXXXO";

/// A wait that ends without what it waited for throws, with the end of the program's stderr.
class Client {
public:
    explicit Client(std::vector<std::string> arguments);

    void write(std::string_view bytes);
    void send(std::string_view line) { write(std::string{line} + '\n'); }
    void close_input() { process_.close_input(); }

    /// Nothing at the end of the output.
    std::optional<std::string> line_or_end();
    std::string line();
    /// The lines before the first that starts with `start`, and then that one.
    std::vector<std::string> lines_through(std::string_view start);
    /// A GTP reply, without its closing empty line.
    std::string reply();
    std::string ask(std::string_view command);

    int exit_status();

private:
    [[noreturn]] void fail(const std::string& what) const;

    system::ChildProcess process_;
};

/// Whether the whole text matches the ECMAScript regular expression.
bool matches(const std::string& text, const std::string& pattern);

}  // namespace outflank::test
