// The JSON Lines that `solve` and `analyze` write with `--out`.
#pragma once

#include "base/json.hpp"
#include "tools/results/merge.hpp"

namespace outflank::results {

/// What a shard's lines say of the whole input, so that none can go missing or be another run's.
struct Census {
    /// The highest index.
    std::int64_t total = 0;
    /// Indices that have no result, since their positions were not asked for.
    std::int64_t skipped = 0;
    std::uint64_t digest = 0;

    void add_to(Json& result) const;
};

[[nodiscard]] bool holds_result_lines(std::string_view start);
[[nodiscard]] bool is_cut_off_result(std::string_view line);

/// Whether the journal's next line is the result with this heading. If it is another, this throws
/// an `Error` that says what differs.
[[nodiscard]] bool already_holds(Journal& journal, const Json& heading);

/// Puts the lines in the order of the input. Returns a report.
[[nodiscard]] std::string merge_result_lines(const MergeRequest& request);

/// An `Error` from `receive`, or one of the JSON library's, refuses that line.
void read_results(const MergeRequest& request,
                  const std::function<void(const Json&, LineAddress)>& receive);

}  // namespace outflank::results
