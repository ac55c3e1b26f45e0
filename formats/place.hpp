#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace outflank::formats {

/// Where something stands in an input. The numbers count from 1, and are 0 where they do not apply.
struct Place {
    std::string source;
    std::int64_t line = 0;
    std::int64_t column = 0;
    /// For files that have no lines.
    std::int64_t game = 0;

    /// "games.txt:3:17" or "WTH_2024.wtb: game 12". Empty if the source has no name.
    [[nodiscard]] std::string describe() const;
};

/// A record that cannot be used. The message names the place and the cause, and is safe to print.
class Refusal : public Error {
public:
    Refusal(const Place& place, std::string_view cause);
};

}  // namespace outflank::formats
