#include "base/system/file_copy.hpp"

#include "base/error.hpp"

namespace outflank::system {

FileCopy::FileCopy(std::filesystem::path path) : path_{std::move(path)} {
    // Opening a pipe would wait for its writer.
    std::error_code ignored;
    if (std::filesystem::exists(path_, ignored) &&
        !std::filesystem::is_regular_file(path_, ignored)) {
        throw Error{path_.string() + ": cannot read: not a regular file"};
    }
    file_ = Descriptor{path_, Descriptor::Access::Read};
    if (!file_.is_open()) fail_on_file(path_, "read");
    written_ = std::filesystem::last_write_time(path_, ignored);
    size_ = file_.size().value_or(0);
    bytes_ = std::make_unique_for_overwrite<char[]>(size_);  // NOLINT(modernize-avoid-c-arrays)
}

std::string_view FileCopy::fetch(std::string_view part) {
    const std::size_t offset = part.data() - bytes_.get();
    if (!file_.seek(offset)) fail_on_file(path_, "read");
    for (std::span rest{bytes_.get() + offset, part.size()}; !rest.empty();) {
        const std::optional<std::size_t> size = file_.read_some(rest);
        if (!size) fail_on_file(path_, "read");
        if (*size == 0) throw Error{path_.string() + ": the file was cut off while it was in use"};
        rest = rest.subspan(*size);
    }
    return part;
}

bool FileCopy::is_overwritten() const {
    std::error_code ignored;
    return file_.size() != size_ ||
           (std::filesystem::last_write_time(path_, ignored) != written_ && file_.is_named(path_));
}

}  // namespace outflank::system
