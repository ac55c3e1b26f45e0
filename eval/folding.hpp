// A shape that is its own mirror image has pairs of readings that must weigh the same. Files and
// training hold one parameter for each such pair; look-up tables hold a slot for each reading.
#pragma once

#include <cstdint>
#include <vector>

namespace outflank {

struct Folding {
    std::vector<std::int32_t> parameter_of_slot;
    /// In one phase.
    int parameter_count = 0;
};

[[nodiscard]] const Folding& folding();

}  // namespace outflank
