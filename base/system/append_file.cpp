#include "base/system/append_file.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace outflank::system {

AppendFile::AppendFile(std::filesystem::path path)
    : path_{std::move(path)}, file_{path_, Descriptor::Access::Append} {
    if (!file_.is_open()) fail_on_file(path_, "write");
    expected_size_ = file_.size();
    if (expected_size_ && file_.claim() == Descriptor::Claim::Busy) fail_as_busy();
}

void AppendFile::truncate(std::uint64_t size) {
    if (!file_.truncate(size)) fail_on_file(path_, "write");
    expected_size_ = size;
}

void AppendFile::append(std::string_view text) {
    // This notices a writer that takes no lock, or could get none.
    if (file_.size() != expected_size_) fail_as_busy();
    if (!file_.write_all(text)) fail_on_file(path_, "write");
    if (expected_size_) *expected_size_ += text.size();
}

void AppendFile::fail_as_busy() const {
    throw Error{fmt::format("{}: another process is writing to it", path_.string())};
}

}  // namespace outflank::system
