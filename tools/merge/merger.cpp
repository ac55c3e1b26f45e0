#include "tools/merge/merger.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "tools/match/entry.hpp"
#include "tools/match/shards.hpp"

namespace outflank::merge {
namespace {

constexpr std::array kMergers{
    Merger{.command = "match", .recognises = match::is_match_file, .merge = match::merge_shards},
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

const Merger& merger_for(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
        const std::string start = start_of(file);
        for (const Merger& merger : kMergers) {
            if (merger.recognises(start)) return merger;
        }
    }
    std::string commands;
    for (const Merger& merger : kMergers) {
        commands += fmt::format("{}`{} --out`", commands.empty() ? "" : " or ", merger.command);
    }
    throw Error{fmt::format("{}: holds nothing written by {}", files.front().string(), commands)};
}

}  // namespace outflank::merge
