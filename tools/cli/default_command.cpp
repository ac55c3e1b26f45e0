#include "tools/cli/default_command.hpp"

namespace outflank::cli {

bool names_no_command(std::span<const std::string> arguments) {
    // Only the options of the program as a whole can come before a command.
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& argument = arguments[i];
        const std::string name = argument.substr(0, argument.find('='));
        if (name == "--log" || name == "--config") {
            if (name == argument) ++i;
        } else if (name != "--verbose") {
            return name.starts_with('-') && name != "-h" && name != "--help" && name != "--version";
        }
    }
    return true;
}

}  // namespace outflank::cli
