// The JSON Lines that `solve` and `analyze` write with `--out`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/shard.hpp"
#include "search/request.hpp"
#include "tools/merge/merger.hpp"

namespace outflank::merge {

/// A shard's line also says how many records the whole input has, so that none can go missing.
[[nodiscard]] std::string with_total(std::string line, Shard shard,
                                     std::optional<std::int64_t> total);

[[nodiscard]] bool holds_result_lines(std::string_view start);

/// Puts the lines in the order of the input.
[[nodiscard]] Merged merge_result_lines(const Request& request);

/// Hands over what each line of `solve` has proved. An `Error` from `receive` refuses that line.
void read_proofs(const Request& request,
                 const std::function<void(const Position&, Bounds)>& receive);

}  // namespace outflank::merge
