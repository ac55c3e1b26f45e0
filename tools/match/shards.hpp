#pragma once

#include "tools/match/statistics/sprt.hpp"
#include "tools/results/merge.hpp"

namespace outflank::match {

/// Sums the files of a match's shards into its summary. The joined file has the games in order.
[[nodiscard]] std::string merge_shards(const results::MergeRequest& request,
                                       const std::optional<Sprt>& sprt);

}  // namespace outflank::match
