#include "tools/merge/line_file.hpp"

#include <fstream>
#include <vector>

#include <fmt/core.h>

#include "engine/error.hpp"
#include "engine/system/descriptor.hpp"
#include "protocol/formats/source/unicode.hpp"
#include "protocol/formats/text.hpp"

namespace outflank::merge {
namespace {

constexpr std::streamsize kLongestLine = 1 << 20;

}  // namespace

LineFile::Ending LineFile::read(const std::filesystem::path& path) const {
    std::ifstream file{path, std::ios::binary};
    std::vector<char> buffer(kLongestLine + 1);
    Ending ending;
    std::int64_t number = 1;
    for (; file.getline(buffer.data(), std::ssize(buffer)); ++number) {
        const auto size = static_cast<std::size_t>(file.gcount());
        const std::string_view line = formats::trimmed(
            formats::without_byte_order_mark({buffer.data(), size - (file.eof() ? 0 : 1)}));
        if (file.eof() && is_cut_off != nullptr && is_cut_off(line)) break;
        ending = {ending.intact_bytes + size, file.eof()};
        try {
            if (!line.empty()) on_line(line);
        } catch (const Error& error) {
            on_refusal(fmt::format("{}:{}: {}", path.string(), number, error.what()));
        }
    }
    if (!file.is_open() || file.bad()) system::fail_on_file(path, "read");
    if (!file.eof()) {
        throw Error{fmt::format("{}:{}: longer than the limit of {} bytes", path.string(), number,
                                kLongestLine)};
    }
    return ending;
}

}  // namespace outflank::merge
