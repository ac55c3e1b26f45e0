#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <unordered_map>

#include "tools/results/journal.hpp"

namespace outflank::results {

/// Puts the numbered lines of some files in order. It holds only where they stand.
class Collation {
public:
    /// False if the number, which is above 0, is taken.
    [[nodiscard]] bool add(std::int64_t number, LineAddress address);

    [[nodiscard]] bool has(std::int64_t number) const;
    [[nodiscard]] std::int64_t size() const { return std::ssize(lines_); }
    [[nodiscard]] std::int64_t highest() const { return highest_; }

    /// Reads the lines again, by rising number.
    void replay(std::span<const std::string> paths, const LineReceiver& receive);

private:
    static constexpr int kNumbersPerWord = 64;

    std::deque<std::pair<std::int64_t, LineAddress>> lines_;
    std::unordered_map<std::int64_t, std::uint64_t> taken_;
    std::int64_t highest_ = 0;
};

}  // namespace outflank::results
