#pragma once

#include <string>

#include "player/review/review.hpp"

namespace outflank::report {

/// One web page that needs no other file, for any number of games. Its markup, style and script
/// are in page/; they know no rules, since every board is given to them.
class ReviewPage {
public:
    void add(const GameReview& review);
    [[nodiscard]] bool is_empty() const { return games_.empty(); }
    [[nodiscard]] std::string html() const;

private:
    std::string games_;
};

}  // namespace outflank::report
