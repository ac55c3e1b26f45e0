#pragma once

#include <string>

#include "tools/train/recipe.hpp"

namespace outflank::train {

/// The table that `train` prints, with a row for each generation.
[[nodiscard]] std::string generation_table_header();
[[nodiscard]] std::string generation_table_row(const GenerationReport& generation, Seconds elapsed);

}  // namespace outflank::train
