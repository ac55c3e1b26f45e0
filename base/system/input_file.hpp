#pragma once

#include <chrono>
#include <filesystem>
#include <span>
#include <stop_token>

#include "base/system/descriptor.hpp"

namespace outflank::system {

/// A file, pipe or terminal that is read as its bytes arrive. Failures throw an `Error` that names
/// the cause but not the file.
class InputFile {
public:
    /// Standard input.
    InputFile() = default;
    explicit InputFile(const std::filesystem::path& path);

    /// Whether `read_some` would return at once, now or after at most so long.
    [[nodiscard]] bool is_ready(std::chrono::milliseconds patience) const;

    /// Waits for at least one byte. Returns 0 at the end of the file, or after a stop request.
    [[nodiscard]] std::size_t read_some(std::span<char> buffer, const std::stop_token& stop) const;

private:
    /// Not open, for standard input.
    Descriptor file_;
};

}  // namespace outflank::system
