#pragma once

#include <cstdint>
#include <string>

#include "player/batch/solution.hpp"

namespace outflank::report {

/// Solutions as a person reads them.
class SolutionTable {
public:
    /// Lines of play are cut short to fit the `width`.
    SolutionTable(const Question& question, std::size_t width)
        : question_{question}, width_{width} {}

    /// The solution's rows, after the heading if they are the first.
    [[nodiscard]] std::string add(const Solution& solution);
    /// Nothing for fewer than two solutions. Searches may overlap, so their times are not added.
    [[nodiscard]] std::string totals(Seconds elapsed) const;

    /// One line on a search that is still going.
    [[nodiscard]] std::string progress(const Result& so_far) const;

private:
    [[nodiscard]] std::string score_text(const Result& result, Score score, Bounds bounds) const;
    [[nodiscard]] std::string with_moves(std::string row, std::span<const Move> moves) const;

    const Question& question_;
    std::size_t width_;
    std::int64_t count_ = 0;
    std::uint64_t nodes_ = 0;
};

}  // namespace outflank::report
