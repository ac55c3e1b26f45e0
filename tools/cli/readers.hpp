// Readers for the values of options. A target is a variable or a std::optional of one.
#pragma once

#include <cstdint>
#include <string>

#include "base/values.hpp"
#include "search/request.hpp"
#include "tools/cli/command.hpp"

namespace outflank::cli {

/// "A,B", in order.
[[nodiscard]] std::pair<double, double> parse_range(const std::string& text, double low,
                                                    double high);

/// "N" or "A-B", in either order.
[[nodiscard]] std::pair<int, int> parse_span(std::string_view text, int low, int high);

/// "A,B" in whole discs, with a final margin between them or beside one.
[[nodiscard]] Bounds parse_window(const std::string& text);

/// In seconds.
inline constexpr double kShortestClock = 0.001;
inline constexpr double kLongestClock = 1e6;

[[nodiscard]] TimeControl time_a_move(const std::string& seconds);

/// "SECONDS", "SECONDS+INCREMENT" or "SECONDS/move"; nothing for "none".
[[nodiscard]] std::optional<TimeControl> parse_time_control(const std::string& text);

template <typename T>
struct ValueOf {
    using Type = T;
};
template <typename T>
struct ValueOf<std::optional<T>> {
    using Type = T;
};

/// For an integer or a `Quantity`.
template <typename Target>
[[nodiscard]] Command::Reader integer_into(Target& target, std::int64_t low, std::int64_t high) {
    using Value = typename ValueOf<Target>::Type;
    using Number = std::conditional_t<std::is_integral_v<Value>, Value, int>;
    return [&target, low, high](const std::string& text) {
        target = Value{static_cast<Number>(parse_integer(text, low, high))};
    };
}

/// For a double or `Seconds`.
template <typename Target>
[[nodiscard]] Command::Reader decimal_into(Target& target, double low, double high) {
    return [&target, low, high](const std::string& text) {
        target = typename ValueOf<Target>::Type{parse_decimal(text, low, high)};
    };
}

/// For a string or a path.
template <typename Target>
[[nodiscard]] Command::Reader text_into(Target& target) {
    return [&target](const std::string& text) { target = text; };
}

[[nodiscard]] inline Command::Reader append_to(std::vector<std::string>& target) {
    return [&target](const std::string& text) { target.push_back(text); };
}

}  // namespace outflank::cli
