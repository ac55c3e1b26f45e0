#pragma once

#include <optional>

#include "search/request.hpp"

namespace outflank {

struct TimeBudget {
    /// No new pass starts after this.
    Seconds soft;
    /// The search is stopped here.
    Seconds hard;
};

/// Nothing if the request has no limit of time.
[[nodiscard]] std::optional<TimeBudget> budget_time(const Request& request);

}  // namespace outflank
