// What merging the files of shards takes, whichever command wrote them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/results/journal.hpp"

namespace outflank::results {

struct MergeRequest {
    std::vector<std::string> files;
    /// Takes the file that the unsharded command would have written, piece by piece. It may be
    /// empty.
    std::function<void(std::string_view)> write_joined;
    bool json = false;
    /// For whatever is damaged, foreign, doubled or missing. The rest is still merged.
    Refuse refuse;
};

/// Such as "missing 2 of the 9 games: 4, 7". Items are numbered from 1.
[[nodiscard]] std::string describe_missing(std::int64_t missing, std::int64_t total,
                                           std::string_view items,
                                           const std::function<bool(std::int64_t)>& is_missing);

}  // namespace outflank::results
