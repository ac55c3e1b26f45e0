#include "base/system/mapped_file.hpp"

#include "base/error.hpp"
#include "base/system/descriptor.hpp"

namespace outflank::system {

MappedFile::MappedFile(const std::filesystem::path& path) {
    // Opening a pipe would wait for its writer.
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored) &&
        !std::filesystem::is_regular_file(path, ignored)) {
        throw Error{path.string() + ": cannot read: not a regular file"};
    }
    const Descriptor file{path, Descriptor::Access::Read};
    if (!file.is_open()) fail_on_file(path, "read");
    size_ = file.size().value_or(0);
    if (size_ == 0) return;
    start_ = map_file(file, size_);
    if (start_ == nullptr) fail_on_file(path, "read");
}

MappedFile::~MappedFile() {
    if (start_ != nullptr) unmap_file(start_, size_);
}

}  // namespace outflank::system
