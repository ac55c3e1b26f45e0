#include "tools/cli/readers.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace outflank::cli {
namespace {

std::pair<std::string, std::string> halves_of(const std::string& text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) throw Error{fmt::format("\"{}\" is not two numbers A,B", text)};
    return {text.substr(0, comma), text.substr(comma + 1)};
}

Seconds parse_clock_time(const std::string& text, double least = kShortestClock) {
    return Seconds{parse_decimal(text, least, kLongestClock)};
}

}  // namespace

std::pair<double, double> parse_range(const std::string& text, double low, double high) {
    const auto [first, second] = halves_of(text);
    const double from = parse_decimal(first, low, high);
    return {from, parse_decimal(second, from, high)};
}

std::pair<int, int> parse_span(std::string_view text, int low, int high) {
    const std::size_t dash = text.find('-', 1);
    const auto one = static_cast<int>(parse_integer(text.substr(0, dash), low, high));
    const auto other = dash == std::string_view::npos
                           ? one
                           : static_cast<int>(parse_integer(text.substr(dash + 1), low, high));
    return {std::min(one, other), std::max(one, other)};
}

Bounds parse_window(const std::string& text) {
    const auto [first, second] = halves_of(text);
    const int most = kWipeOut.count() + 1;
    const auto low = static_cast<int>(parse_integer(first, -most, most - 2));
    const auto high = static_cast<int>(parse_integer(second, std::max(low + 1, 2 - most), most));
    return {Discs{low}, Discs{high}};
}

TimeControl time_a_move(const std::string& seconds) {
    return {.period = parse_clock_time(seconds), .period_moves = 1};
}

std::optional<TimeControl> parse_time_control(const std::string& text) {
    constexpr std::string_view kEachMove = "/move";
    if (text == "none") return std::nullopt;
    if (text.ends_with(kEachMove))
        return time_a_move(text.substr(0, text.size() - kEachMove.size()));
    const std::size_t plus = text.find('+');
    TimeControl control{.main = parse_clock_time(text.substr(0, plus))};
    if (plus != std::string::npos) control.increment = parse_clock_time(text.substr(plus + 1), 0);
    return control;
}

}  // namespace outflank::cli
