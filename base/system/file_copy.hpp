#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "base/system/descriptor.hpp"

namespace outflank::system {

/// A file's bytes, which cost nothing until they are fetched. Unlike a mapping, it cannot crash the
/// process when another program writes over the file. Failures throw an `Error` that names the
/// file.
class FileCopy {
public:
    explicit FileCopy(std::filesystem::path path);

    /// Only the parts that were fetched may be read.
    [[nodiscard]] std::string_view bytes() const { return {bytes_.get(), size_}; }

    /// Takes a part of `bytes()`, and gives it back. For one thread at a time.
    std::string_view fetch(std::string_view part);

    /// Whether the file itself was written to since it was opened. A rename over it is no matter.
    [[nodiscard]] bool is_overwritten() const;

private:
    std::filesystem::path path_;
    Descriptor file_;
    std::filesystem::file_time_type written_;
    std::size_t size_ = 0;
    std::unique_ptr<char[]> bytes_;  // NOLINT(modernize-avoid-c-arrays): a string would be filled
};

}  // namespace outflank::system
