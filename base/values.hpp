// The values of options and commands.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.hpp"

namespace outflank {

/// A word is missing, left over or malformed.
class SyntaxError : public Error {
public:
    using Error::Error;
};

inline constexpr double kMostSeconds = 1e10;

/// These throw a `SyntaxError` that quotes the text and says what is expected.
[[nodiscard]] std::int64_t parse_integer(std::string_view text, std::int64_t low,
                                         std::int64_t high);
[[nodiscard]] double parse_decimal(std::string_view text, double low, double high);
[[nodiscard]] bool parse_on_or_off(std::string_view text);

}  // namespace outflank
