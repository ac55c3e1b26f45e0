// What merging the files of shards takes and gives, whichever command wrote them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/results/journal.hpp"

namespace outflank::results {

struct MergeRequest {
    std::vector<std::string> files;
    bool wants_joined_file = false;
    bool json = false;
    /// For whatever is damaged, foreign, doubled or missing. The rest is still merged.
    Refuse refuse;
};

struct Merged {
    std::string report;
    /// Such as the unsharded command would have written.
    std::string joined_file;
};

/// Such as "missing 2 of the 9 games: 4, 7". Items are numbered from 1.
[[nodiscard]] std::string describe_missing(std::int64_t missing, std::int64_t total,
                                           std::string_view items,
                                           const std::function<bool(std::int64_t)>& is_missing);

}  // namespace outflank::results
