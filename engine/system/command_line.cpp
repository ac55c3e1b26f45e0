#include "engine/system/command_line.hpp"

#include <optional>

#include <fmt/core.h>

#include "engine/error.hpp"

namespace outflank::system {

std::vector<std::string> split_command_line(std::string_view line) {
    constexpr std::string_view kBlanks = " \t\r\n";
    constexpr std::string_view kEscapedInQuotes = "\"\\$`";
    std::vector<std::string> words;
    bool in_word = false;
    std::optional<char> quote;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (!quote && kBlanks.find(letter) != std::string_view::npos) {
            in_word = false;
            continue;
        }
        if (!in_word) words.emplace_back();
        in_word = true;
        const bool escapes =
            letter == '\\' && at + 1 < line.size() && quote != '\'' &&
            (!quote || kEscapedInQuotes.find(line[at + 1]) != std::string_view::npos);
        if (escapes) {
            words.back() += line[++at];
        } else if (letter == quote) {
            quote.reset();
        } else if (!quote && (letter == '\'' || letter == '"')) {
            quote = letter;
        } else {
            words.back() += letter;
        }
    }
    if (quote) throw Error{fmt::format("a {} is left open in: {}", *quote, line)};
    return words;
}

}  // namespace outflank::system
