#pragma once

#include <string>

namespace outflank::system {

/// Hands the address to `$BROWSER`, or else to the desktop. The browser outlives this process.
/// False if nothing could be started.
[[nodiscard]] bool open_in_browser(const std::string& address);

}  // namespace outflank::system
