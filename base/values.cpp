#include "base/values.hpp"

#include <charconv>

#include <fmt/format.h>

#include "base/text.hpp"

namespace outflank {
namespace {

template <typename Number>
Number number_in(std::string_view word, Number low, Number high, std::string_view kind) {
    const std::string_view digits = word.substr(word.starts_with('+') ? 1 : 0);
    const char* const last = digits.data() + digits.size();
    Number value{};
    const auto [end, error] = std::from_chars(digits.data(), last, value);
    if (error == std::errc{} && end == last && value >= low && value <= high) return value;
    throw SyntaxError{fmt::format("{} is not a {} from {} to {}", excerpt(word), kind, low, high)};
}

}  // namespace

std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high) {
    return number_in(text, low, high, "whole number");
}

double parse_decimal(std::string_view text, double low, double high) {
    return number_in(text, low, high, "number");
}

bool parse_on_or_off(std::string_view text) {
    const std::string name = lower_case(text);
    if (name == "on" || name == "true" || name == "yes" || name == "1") return true;
    if (name == "off" || name == "false" || name == "no" || name == "0") return false;
    throw SyntaxError{excerpt(text) + " is not on or off"};
}

}  // namespace outflank
