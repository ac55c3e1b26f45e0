#include "tools/cli/readers.hpp"

#include <fmt/core.h>

namespace outflank::cli {

std::pair<double, double> parse_range(const std::string& text, double low, double high) {
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) throw Error{fmt::format("\"{}\" is not two numbers A,B", text)};
    const double first = parse_decimal(text.substr(0, comma), low, high);
    return {first, parse_decimal(text.substr(comma + 1), first, high)};
}

}  // namespace outflank::cli
