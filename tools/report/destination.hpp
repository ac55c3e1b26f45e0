#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/system/append_file.hpp"
#include "base/system/files.hpp"

namespace outflank::report {

/// Stdout, a device or a file. A file keeps its old contents until the new are whole, and for good
/// if there are none.
class Destination {
public:
    explicit Destination(std::optional<std::filesystem::path> path) : path_{std::move(path)} {}

    void write(std::string_view bytes);
    void finish();

private:
    std::optional<std::filesystem::path> path_;
    std::optional<system::Replacement> file_;
    std::optional<system::AppendFile> device_;
};

}  // namespace outflank::report
