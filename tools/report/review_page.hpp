#pragma once

#include <span>
#include <string>

#include "player/review/review.hpp"
#include "search/result.hpp"

namespace outflank::report {

/// One web page that needs no other file, for any number of games. Its script is web/report.ts.
class ReviewPage {
public:
    /// `choices` has, for each move of the review, all that could have been played there.
    void add(const GameReview& review, std::span<const std::vector<Line>> choices);
    [[nodiscard]] bool is_empty() const { return games_.empty(); }
    [[nodiscard]] std::string html() const;

private:
    std::string games_;
};

}  // namespace outflank::report
