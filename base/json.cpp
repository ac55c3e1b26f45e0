#include "base/json.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace outflank {

std::string json_line(const Json& value) {
    const std::string plain = value.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string safe;
    for (const char32_t code : characters_of(plain)) {
        if (is_control(code) || code == '<') {
            safe += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            safe += to_utf8(code);
        }
    }
    return safe + '\n';
}

Json parse_json(std::string_view text) {
    constexpr int kDeepest = 64;
    const auto limit_depth = [](int depth, Json::parse_event_t, const Json&) {
        return depth <= kDeepest ? true : throw Error{"the JSON is nested too deeply"};
    };
    Json value = Json::parse(text, limit_depth, false);
    if (value.is_discarded()) throw Error{"the line is cut off or damaged"};
    return value;
}

double rounded(double number, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::nearbyint(number * scale) / scale + 0.0;  // The sum turns -0 into 0.
}

Json json_number(double number, int decimals) {
    constexpr double kLargestExact = 0x1p53;
    const double value = rounded(number, decimals);
    const bool is_whole = value == std::trunc(value) && std::abs(value) <= kLargestExact;
    return is_whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

}  // namespace outflank
