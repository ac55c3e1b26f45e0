#include "tools/cli/readers.hpp"

#include <charconv>
#include <string_view>

#include <fmt/core.h>

namespace outflank::cli {
namespace {

template <typename Number>
Number parse_number(std::string_view text, Number low, Number high, std::string_view kind) {
    const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
    const char* const last = digits.data() + digits.size();
    Number value{};
    const auto [end, error] = std::from_chars(digits.data(), last, value);
    if (error == std::errc{} && end == last && value >= low && value <= high) return value;
    throw Error{fmt::format("\"{}\" is not a {} from {} to {}", text, kind, low, high)};
}

}  // namespace

std::int64_t parse_integer(const std::string& text, std::int64_t low, std::int64_t high) {
    return parse_number(text, low, high, "whole number");
}

double parse_decimal(const std::string& text, double low, double high) {
    return parse_number(text, low, high, "number");
}

std::pair<double, double> parse_range(const std::string& text, double low, double high) {
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) throw Error{fmt::format("\"{}\" is not two numbers A,B", text)};
    const double first = parse_decimal(text.substr(0, comma), low, high);
    return {first, parse_decimal(text.substr(comma + 1), first, high)};
}

}  // namespace outflank::cli
