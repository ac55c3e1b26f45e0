#pragma once

#include "base/json.hpp"
#include "tools/commands/solve_run.hpp"
#include "tools/report/solution_table.hpp"
#include "tools/results/journal.hpp"
#include "tools/results/output_file.hpp"

namespace outflank::cli {

/// Where the results of `solve` go, in the form asked for: stdout, and the file of `--out`.
class SolveOutput {
public:
    /// A shard's results state the census.
    SolveOutput(const SolveOptions& options, std::optional<results::Census> census);

    /// Whether the run that is resumed has done it. Throws `Error` if that was another run.
    [[nodiscard]] bool already_holds(const WorkItem& item);

    /// A result that was cut short is only shown.
    void add(const WorkItem& item, Result result, bool is_cut_short);

    void finish(Seconds busy, bool is_whole);

    [[nodiscard]] const report::SolutionTable& table() const { return table_; }

private:
    /// Adds what the solver does not know: where the position is from, and what run this is.
    [[nodiscard]] Json with_origin(Json result, const WorkItem& item) const;
    [[nodiscard]] std::string obf_heading() const;

    const SolveOptions& options_;
    std::optional<results::Census> census_;
    report::SolutionTable table_;
    std::optional<results::Journal> journal_;
    std::optional<results::OutputFile> csv_file_;
    bool has_rows_ = false;
    bool has_gap_ = false;
    bool is_journal_begun_ = false;
};

}  // namespace outflank::cli
