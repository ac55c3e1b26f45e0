// Results as tables for a spreadsheet. The cells are those of their JSON.
#pragma once

#include <string>

#include "base/json.hpp"

namespace outflank::report {

[[nodiscard]] std::string solutions_csv_header();
[[nodiscard]] std::string solution_csv(const Json& solution);

[[nodiscard]] std::string reviews_csv_header();
/// A row for each move.
[[nodiscard]] std::string review_csv(const Json& review);

}  // namespace outflank::report
