#pragma once

#include <string>
#include <vector>

#include "engine/rules.hpp"

namespace outflank::play {

/// The rules for a newcomer, in pages that each fit a small terminal.
[[nodiscard]] std::vector<std::string> rule_pages(Rules rules);

}  // namespace outflank::play
