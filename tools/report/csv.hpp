// Results as tables for a spreadsheet. The cells are those of their JSON.
#pragma once

#include <span>
#include <string>

#include "base/json.hpp"

namespace outflank::report {

[[nodiscard]] std::string csv_header(std::span<const char* const> columns);
[[nodiscard]] std::string csv_row(std::span<const char* const> columns, const Json& object);

[[nodiscard]] std::string solutions_csv_header();
/// A row for each move that has a score, the best first.
[[nodiscard]] std::string solution_csv(const Json& solution);

[[nodiscard]] std::string reviews_csv_header();
/// A row for each move.
[[nodiscard]] std::string review_csv(const Json& review);

}  // namespace outflank::report
