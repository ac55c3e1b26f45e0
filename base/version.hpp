#pragma once

#include <string_view>

namespace outflank {

/// The release number, such as "1.2.0". A NUL follows it.
[[nodiscard]] std::string_view version();

}  // namespace outflank
