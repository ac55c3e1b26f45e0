#include "tools/results/merge.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace outflank::results {

std::string describe_missing(std::int64_t missing, std::int64_t total, std::string_view items,
                             const std::function<bool(std::int64_t)>& is_missing) {
    constexpr std::int64_t kMostNamed = 8;
    std::string numbers;
    for (std::int64_t number = 1, left = std::min(missing, kMostNamed); left > 0; ++number) {
        if (!is_missing(number)) continue;
        append_part(numbers, ", ", std::to_string(number));
        --left;
    }
    return fmt::format("missing {} of the {} {}: {}{}", missing, total, items, numbers,
                       missing > kMostNamed ? ", ..." : "");
}

}  // namespace outflank::results
