#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace outflank::merge {

/// Reads a file that was written a line at a time, by a process that may have been killed.
struct LineFile {
    struct Ending {
        /// All but a last line that was cut off.
        std::uint64_t intact_bytes = 0;
        bool lacks_line_break = false;
    };

    /// Gets each line that is not blank, trimmed. An `Error` refuses that line.
    std::function<void(std::string_view)> on_line;
    /// Gets the file, the line's number and the cause.
    std::function<void(const std::string&)> on_refusal;
    /// Says whether a last line with no line break is to be passed over. By default none is.
    bool (*is_cut_off)(std::string_view) = nullptr;

    /// Throws `Error` if the file cannot be read, or has a line of more than a mebibyte.
    Ending read(const std::filesystem::path& path) const;  // NOLINT(modernize-use-nodiscard)
};

}  // namespace outflank::merge
