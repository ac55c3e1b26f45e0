#pragma once

#include <string>
#include <vector>

#include "tools/cli/command.hpp"

namespace outflank::cli {

/// The first argument is the program's own name.
[[nodiscard]] ExitStatus run_program(std::vector<std::string> arguments);

}  // namespace outflank::cli
