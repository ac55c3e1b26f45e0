#include "base/system/input_file.hpp"

#include <cerrno>
#include <system_error>

#include "base/error.hpp"
#include "base/system/windows/inbox.hpp"

namespace outflank::system {
namespace {

[[noreturn]] void fail_to_read() {
    throw Error{"cannot read: " + std::generic_category().message(errno)};
}

}  // namespace

InputFile::InputFile(const std::filesystem::path& path) : file_{path, Descriptor::Access::Read} {
    if (!file_.is_open()) fail_to_read();
}

bool InputFile::is_ready(std::chrono::milliseconds patience) const {
    return file_.is_open() || Inbox::of_standard_input().await({}, patience);
}

std::size_t InputFile::read_some(std::span<char> buffer, const std::stop_token& stop) const {
    if (stop.stop_requested()) return 0;
    if (file_.is_open()) {
        const std::optional<std::size_t> size = file_.read_some(buffer);
        if (!size) fail_to_read();
        return *size;
    }
    Inbox& input = Inbox::of_standard_input();
    if (!input.await(stop, std::nullopt)) return 0;
    return input.take(buffer.size()).copy(buffer.data(), buffer.size());
}

}  // namespace outflank::system
