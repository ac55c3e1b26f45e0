#pragma once

#include <string>

#include "tools/analyze/review.hpp"

namespace outflank::analyze {

/// How the object for this game starts, whatever the review finds.
[[nodiscard]] std::string start_of_json(const GameReview& review);

/// One object on one line, with no line break.
[[nodiscard]] std::string json_of(const GameReview& review);

}  // namespace outflank::analyze
