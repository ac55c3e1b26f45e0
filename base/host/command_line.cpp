#include "base/host/command_line.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "base/error.hpp"

namespace outflank::system {

std::vector<std::string> split_command_line(std::string_view line) {
    constexpr std::string_view kBlanks = " \t\r\n";
    constexpr std::string_view kEscapedInQuotes = "\"\\$`";
    // On Windows a backslash is part of a path.
    constexpr bool kHasEscapes = std::filesystem::path::preferred_separator == '/';
    std::vector<std::string> words;
    bool in_word = false;
    char quote = 0;  // The one that is open, if any.
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (quote == 0 && kBlanks.find(letter) != std::string_view::npos) {
            in_word = false;
            continue;
        }
        if (!in_word) words.emplace_back();
        in_word = true;
        const bool escapes =
            kHasEscapes && letter == '\\' && at + 1 < line.size() && quote != '\'' &&
            (quote == 0 || kEscapedInQuotes.find(line[at + 1]) != std::string_view::npos);
        if (escapes) {
            words.back() += line[++at];
        } else if (quote != 0 && letter == quote) {
            quote = 0;
        } else if (quote == 0 && (letter == '\'' || letter == '"')) {
            quote = letter;
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) throw Error{fmt::format("a {} is left open in: {}", quote, line)};
    return words;
}

}  // namespace outflank::system
