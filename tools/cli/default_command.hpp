// Many GUIs start an engine with no arguments, so the program has a command to fall back on.
#pragma once

#include <span>
#include <string>

namespace outflank::cli {

/// Whether the arguments after the program's name are at most options, and ask for neither help
/// nor the version.
[[nodiscard]] bool names_no_command(std::span<const std::string> arguments);

}  // namespace outflank::cli
