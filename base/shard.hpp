#pragma once

#include <cstdint>

namespace outflank {

/// The `number`-th of `count` equal shares of some work, from 1. Items are dealt out in turn, so
/// that a share is known without knowing how many items there are.
struct Shard {
    int number = 1;
    int count = 1;

    /// `index` counts the whole of the work, from 1.
    [[nodiscard]] bool includes(std::int64_t index) const {
        return (index - 1) % count == number - 1;
    }
};

}  // namespace outflank
