// Many GUIs start an engine with no arguments, or with Edax's.
#pragma once

#include <string>
#include <vector>

namespace outflank::cli {

struct Invocation {
    /// Without the program's name, and with a command unless they ask for help or the version.
    std::vector<std::string> arguments;
    /// Whether the command is `gtp` only because none was named.
    bool is_default = false;
};

/// Takes the program's name and its arguments. A name with "edax" in it stands for that command,
/// whose options are rewritten from Edax's spelling to the usual one.
[[nodiscard]] Invocation interpret_invocation(std::vector<std::string> words);

}  // namespace outflank::cli
