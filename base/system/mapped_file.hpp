#pragma once

#include <filesystem>
#include <string_view>

namespace outflank::system {

/// A file's bytes, which are read from the disk only as they are touched.
class MappedFile {
public:
    /// Throws an `Error` that names the file and the cause.
    explicit MappedFile(const std::filesystem::path& path);
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    [[nodiscard]] std::string_view bytes() const {
        return {static_cast<const char*>(start_), size_};
    }

private:
    void* start_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace outflank::system
