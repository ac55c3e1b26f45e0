#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace outflank {

struct InputLine {
    /// Without its LF or CR LF, or a byte-order mark.
    std::string text;
    /// Whether the text is only the start of the line. The rest is passed over.
    bool too_long = false;
    /// Only the last line can lack one.
    bool has_line_break = true;
};

/// Cuts a stream into lines, in bounded memory whatever arrives.
class LineReader {
public:
    /// Gives some more bytes: none at the end of the stream, and nothing if it has given up
    /// waiting.
    using Source = std::function<std::optional<std::string>()>;

    explicit LineReader(std::size_t longest_line) : longest_line_{longest_line} {}

    /// Nothing at the end of the stream, or if the source gives up; it may then be asked again.
    [[nodiscard]] std::optional<InputLine> next(const Source& source);

    /// The bytes of the lines so far.
    [[nodiscard]] std::uint64_t offset() const { return offset_; }

private:
    std::string_view take(std::size_t size);

    std::size_t longest_line_;
    std::string bytes_;
    std::size_t used_ = 0;
    std::uint64_t offset_ = 0;
    bool is_passing_over_ = false;
    bool has_ended_ = false;
};

}  // namespace outflank
