#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>

namespace outflank::protocol {

/// Many times the longest game record.
inline constexpr std::size_t kLongestLine = std::size_t{1} << 16;

struct InputLine {
    /// Without control characters; a tab has become a blank.
    std::string text;
    /// Whether the text is only the start of the line.
    bool too_long = false;
};

/// Cuts stdin into lines, in bounded memory whatever arrives.
class LineReader {
public:
    /// Nothing at the end of input, or once stopped. The last line needs no LF.
    [[nodiscard]] std::optional<InputLine> next(const std::stop_token& stop);

private:
    /// Moves bytes to the line. True if that completed it.
    bool extend(InputLine& line);

    std::string bytes_;
    std::size_t used_ = 0;
    bool ended_ = false;
};

}  // namespace outflank::protocol
