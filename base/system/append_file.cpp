#include "base/system/append_file.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace outflank::system {

AppendFile::AppendFile(std::filesystem::path path)
    : path_{std::move(path)}, file_{path_, Descriptor::Access::Append} {
    if (!file_.is_open()) fail_on_file(path_, "write");
    if (file_.size() && !file_.claim()) {
        throw Error{fmt::format("{}: another process is writing to it", path_.string())};
    }
}

void AppendFile::truncate(std::uint64_t size) {
    if (!file_.truncate(size)) fail_on_file(path_, "write");
}

void AppendFile::append(std::string_view text) {
    if (!file_.write_all(text)) fail_on_file(path_, "write");
}

}  // namespace outflank::system
