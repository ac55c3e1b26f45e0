#pragma once

#include <cstdint>
#include <vector>

#include "engine/board.hpp"
#include "eval/score.hpp"

namespace outflank {

/// One thread's recent static values. A board is evaluated to order its parent's moves, again to
/// prune it, and both again in each later pass. Entries are told apart by hash, which is good
/// enough for estimates.
class ValueCache {
public:
    template <typename Evaluate>
    [[nodiscard, gnu::always_inline]] Score value_of(Board board, const Evaluate& evaluate) {
        const std::uint64_t hash = board.hash();
        std::uint64_t& slot = entries_[hash >> (64 - kBits)];
        const std::uint64_t key = (hash ^ salt_) << kBits | kInUse;
        if ((slot ^ key) >> kValueBits == 0) return Score{static_cast<std::int16_t>(slot)};
        const Score value = evaluate();
        slot = key >> kValueBits << kValueBits | static_cast<std::uint16_t>(value.count());
        return value;
    }

    void prefetch(Board board) const {
        __builtin_prefetch(&entries_[board.hash() >> (64 - kBits)]);
    }

    /// No slot matches from now on, and none has to be visited for that.
    void forget() { salt_ += 0x9e3779b97f4a7c15; }

private:
    static constexpr int kBits = 16;
    static constexpr int kValueBits = 16;
    static constexpr std::uint64_t kInUse = std::uint64_t{1} << kValueBits;

    std::uint64_t salt_ = 0;
    std::vector<std::uint64_t> entries_ = std::vector<std::uint64_t>(std::size_t{1} << kBits);
};

}  // namespace outflank
