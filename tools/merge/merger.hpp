// What a command provides so that the files of its shards can be merged.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/match/statistics/sprt.hpp"

namespace outflank::merge {

struct Request {
    std::vector<std::filesystem::path> files;
    bool wants_joined_file = false;
    bool json = false;
    std::optional<match::Sprt> sprt;
    /// For whatever is damaged, foreign, doubled or missing. The rest is still merged.
    std::function<void(const std::string&)> refuse;
};

struct Merged {
    std::string report;
    /// Such as the unsharded command would have written.
    std::string joined_file;
};

struct Merger {
    std::string_view command;
    /// Is shown the start of a file.
    bool (*recognises)(std::string_view start);
    Merged (*merge)(const Request& request);
};

/// Such as "missing 2 of the 9 games: 4, 7". Items are numbered from 1.
[[nodiscard]] std::string describe_missing(std::int64_t missing, std::int64_t total,
                                           std::string_view items,
                                           const std::function<bool(std::int64_t)>& is_missing);

/// The one that recognises the first file that any does. Throws `Error` if there is none.
[[nodiscard]] const Merger& merger_for(const std::vector<std::filesystem::path>& files);

}  // namespace outflank::merge
