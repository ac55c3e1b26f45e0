// The JSON Lines that `solve` and `analyze` write with `--out`.
#pragma once

#include "base/json.hpp"
#include "base/shard.hpp"
#include "tools/results/merge.hpp"

namespace outflank::results {

/// A shard's line also says how many records the whole input has, so that none can go missing.
[[nodiscard]] std::string result_line(Json result, Shard shard, std::optional<std::int64_t> total);

[[nodiscard]] bool holds_result_lines(std::string_view start);
[[nodiscard]] bool is_cut_off_result(std::string_view line);

/// Whether the journal's next line is the result with this heading. Throws `Error` if it is
/// another.
[[nodiscard]] bool already_holds(Journal& journal, const Json& heading);

/// Puts the lines in the order of the input.
[[nodiscard]] Merged merge_result_lines(const MergeRequest& request);

/// An `Error` from `receive`, or one of the JSON library's, refuses that line.
void read_results(const MergeRequest& request, const std::function<void(Json)>& receive);

}  // namespace outflank::results
