#include "tools/report/results_file.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "engine/error.hpp"

namespace outflank::report {
namespace {

/// Several times the longest line that is ever written.
constexpr std::size_t kLongestResultLine = 1 << 14;

}  // namespace

ResultsFile::ResultsFile(std::filesystem::path path, bool resume)
    : path_{std::move(path)}, file_{path_} {
    if (file_.size() == 0) return;
    if (!resume) {
        throw Error{fmt::format("{}: already holds results; add --resume, or name another file",
                                path_.string())};
    }
    earlier_.open(path_, std::ios::binary);
    if (!earlier_) throw Error{fmt::format("{}: cannot read", path_.string())};
}

bool ResultsFile::already_holds(const std::string& start_of_line) {
    if (!earlier_.is_open()) return false;
    std::array<char, kLongestResultLine> buffer;
    const bool is_whole = earlier_.getline(buffer.data(), buffer.size()).good();
    const auto size = static_cast<std::size_t>(earlier_.gcount());
    const std::string_view line{buffer.data(), size};
    if (is_whole && line.starts_with(start_of_line)) {
        ++lines_kept_;
        bytes_kept_ += size;
        return true;
    }
    if (!earlier_.eof() || !(line.starts_with(start_of_line) || start_of_line.starts_with(line))) {
        throw Error{fmt::format(
            "{}:{}: not a result for this input and these options, so the run cannot be resumed",
            path_.string(), lines_kept_ + 1)};
    }
    earlier_.close();
    file_.truncate(bytes_kept_);
    return false;
}

}  // namespace outflank::report
