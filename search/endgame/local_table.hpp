#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/board.hpp"

namespace outflank {

/// One thread's proved bounds for the sorted band. Transpositions there are near each other in
/// time, so a table small enough for the cache, with one slot a board and no lock, finds most.
class LocalTable {
public:
    /// The answer to one of the solver's questions: see bounds.hpp.
    struct Entry {
        Board board{kAllSquares, kAllSquares};
        std::uint32_t epoch = 0;
        std::int16_t bound = 0;
        bool is_lower = false;
    };

    /// A cheaper hash than the shared table's, because the search waits for it.
    [[nodiscard]] Entry& slot_for(Board board) {
        const std::uint64_t mixed =
            board.mover.bits() * 0x9e3779b97f4a7c15 + board.opponent.bits() * 0xc2b2ae3d27d4eb4f;
        return entries_[mixed >> (64 - kBits)];
    }

    /// Whether the entry's bound answers the question for this board.
    [[nodiscard]] bool settles(const Entry& entry, Board board, Discs alpha) const {
        return entry.board == board && entry.epoch == epoch_ &&
               entry.is_lower == (Discs{entry.bound} > alpha);
    }

    void store(Entry& entry, Board board, Discs alpha, Discs bound) const {
        entry = {board, epoch_, static_cast<std::int16_t>(bound.count()), bound > alpha};
    }

    void forget() {
        if (++epoch_ == 0) std::fill(entries_.begin(), entries_.end(), Entry{});
    }

private:
    static constexpr int kBits = 15;

    std::vector<Entry> entries_ = std::vector<Entry>(std::size_t{1} << kBits);
    std::uint32_t epoch_ = 0;
};

}  // namespace outflank
