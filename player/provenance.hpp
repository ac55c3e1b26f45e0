// What an estimate rests on, beside its limits.
#pragma once

#include <string>

#include "player/settings.hpp"

namespace outflank {

/// The checksum that `--version` shows for the embedded ones.
[[nodiscard]] std::string weights_identity(const Settings& settings, Rules rules);

/// The checksum that `book stats` shows, or "none".
[[nodiscard]] std::string book_identity(const Settings& settings, Rules rules);

}  // namespace outflank
