#pragma once

#include "tools/merge/merger.hpp"

namespace outflank::match {

/// Sums the files of a match's shards into its summary. The joined file has the games in order.
[[nodiscard]] merge::Merged merge_shards(const merge::Request& request);

}  // namespace outflank::match
