#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/system/append_file.hpp"
#include "base/system/files.hpp"

namespace outflank::results {

/// Stdout, a device or a file that has passed the gate. A file keeps its old contents unless the
/// run was whole and has new ones.
class OutputFile {
public:
    /// Fails at once if the file cannot be written, and keeps other writers off from now on.
    explicit OutputFile(std::optional<std::filesystem::path> path);

    void write(std::string_view bytes);

    /// Whether `finish` would put the contents in place.
    [[nodiscard]] bool would_keep(bool is_whole) const;
    /// Says so on stderr if the contents are dropped.
    void finish(bool is_whole);

private:
    std::optional<std::filesystem::path> path_;
    std::optional<system::Replacement> file_;
    std::optional<system::AppendFile> device_;
    bool has_contents_ = false;
};

}  // namespace outflank::results
