#include "base/values.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace outflank {
namespace {

template <typename Number>
Number within(std::optional<Number> value, Number low, Number high, std::string_view word,
              std::string_view kind) {
    if (value && *value >= low && *value <= high) return *value;
    throw SyntaxError{fmt::format("{} is not a {} from {} to {}", excerpt(word), kind, low, high)};
}

}  // namespace

std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high) {
    return within(to_long_integer(text), low, high, text, "whole number");
}

double parse_decimal(std::string_view text, double low, double high) {
    return within(to_number(text), low, high, text, "number");
}

bool parse_on_or_off(std::string_view text) {
    const std::string name = lower_case(text);
    if (name == "on" || name == "true" || name == "yes" || name == "1") return true;
    if (name == "off" || name == "false" || name == "no" || name == "0") return false;
    throw SyntaxError{excerpt(text) + " is not on or off"};
}

}  // namespace outflank
