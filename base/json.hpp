#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace outflank {

using Json = nlohmann::ordered_json;

/// On one line, with its line break. It is also safe on a terminal and in an HTML script element.
[[nodiscard]] std::string json_line(const Json& value);

/// Throws `Error` if the text is no JSON, or is nested deeper than anything that we write.
[[nodiscard]] Json parse_json(std::string_view text);

/// To so many decimals, and never -0.
[[nodiscard]] double rounded(double number, int decimals);

/// Rounded, and an integer if that leaves no fraction.
[[nodiscard]] Json json_number(double number, int decimals);

}  // namespace outflank
