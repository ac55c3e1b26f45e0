#include "tools/merge/merger.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "search/book/layout.hpp"
#include "tools/match/entry.hpp"
#include "tools/match/shards.hpp"
#include "tools/merge/result_lines.hpp"

namespace outflank::merge {
namespace {

constexpr std::array kMergers{
    Merger{.command = "match", .recognises = match::is_match_file, .merge = match::merge_shards},
    Merger{.command = "solve", .recognises = holds_result_lines, .merge = merge_result_lines},
    Merger{.command = "analyze", .recognises = holds_result_lines, .merge = merge_result_lines},
};

std::string start_of(const std::filesystem::path& path) {
    std::error_code cause;
    if (!std::filesystem::is_regular_file(path, cause)) {
        throw Error{fmt::format("{}: cannot read: {}", path.string(),
                                cause ? cause.message() : "not a regular file")};
    }
    std::ifstream file{path, std::ios::binary};
    if (!file) {
        throw Error{fmt::format("{}: cannot read: {}", path.string(),
                                std::generic_category().message(errno))};
    }
    std::string start(std::size_t{1} << 16, '\0');
    file.read(start.data(), std::ssize(start));
    start.resize(static_cast<std::size_t>(file.gcount()));
    return start;
}

}  // namespace

std::string describe_missing(std::int64_t missing, std::int64_t total, std::string_view items,
                             const std::function<bool(std::int64_t)>& is_missing) {
    constexpr std::int64_t kMostNamed = 8;
    std::string numbers;
    for (std::int64_t number = 1, left = std::min(missing, kMostNamed); left > 0; ++number) {
        if (!is_missing(number)) continue;
        numbers += fmt::format("{}{}", numbers.empty() ? "" : ", ", number);
        --left;
    }
    return fmt::format("missing {} of the {} {}: {}{}", missing, total, items, numbers,
                       missing > kMostNamed ? ", ..." : "");
}

const Merger& merger_for(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
        const std::string start = start_of(file);
        if (start.starts_with(book::kMagic))
            throw Error{file.string() + ": books are joined by `book merge`"};
        for (const Merger& merger : kMergers) {
            if (merger.recognises(start)) return merger;
        }
    }
    std::string commands;
    for (const Merger& merger : kMergers) {
        commands += fmt::format("{}`{} --out`", commands.empty() ? "" : " or ", merger.command);
    }
    throw Error{fmt::format("{}: holds nothing written by {} (OBF cannot be merged)",
                            files.front().string(), commands)};
}

}  // namespace outflank::merge
