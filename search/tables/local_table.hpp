#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/board.hpp"

namespace outflank {

/// One thread's proved bounds for the sorted band. Transpositions there are near each other in
/// time, so a table small enough for the cache, with one slot a board and no lock, finds most.
/// Each number of empties has slots of its own, or the many small nodes would evict the large.
class LocalTable {
public:
    static constexpr int kMostEmpties = 13;

    /// The answer to one of the solver's questions: see bounds.hpp.
    struct Slot {
        Board board{kAllSquares, kAllSquares};
        std::uint32_t epoch = 0;
        std::int16_t bound = 0;
        bool is_lower = false;
    };

    /// A cheaper hash than the shared table's, because the search waits for it.
    [[nodiscard]] Slot& slot_for(Board board, int empties) {
        const std::uint64_t mixed =
            board.mover.bits() * 0x9e3779b97f4a7c15 + board.opponent.bits() * 0xc2b2ae3d27d4eb4f;
        constexpr std::uint64_t kTopBit = std::uint64_t{1} << 63;
        return entries_[(mixed | kTopBit) >> (64 - index_bits(empties))];
    }

    /// Whether the slot's bound answers the question for this board.
    [[nodiscard]] bool settles(const Slot& slot, Board board, Discs alpha) const {
        return slot.board == board && slot.epoch == epoch_ &&
               slot.is_lower == (Discs{slot.bound} > alpha);
    }

    /// A lower bound above `alpha` for the move that leads to `next`; `alpha` if none is known.
    [[nodiscard]] Discs refutation_by(Board next, Discs alpha) {
        const Slot& slot = slot_for(next, next.empties());
        const bool is_known = slot.board == next && slot.epoch == epoch_ && !slot.is_lower;
        return is_known ? std::max(-Discs{slot.bound}, alpha) : alpha;
    }

    void store(Slot& slot, Board board, Discs alpha, Discs bound) const {
        slot = {board, epoch_, static_cast<std::int16_t>(bound.count()), bound > alpha};
    }

    void forget() {
        if (++epoch_ == 0) std::fill(entries_.begin(), entries_.end(), Slot{});
    }

private:
    /// The highest is always set, so each number of empties has the slots that the fewer lack.
    static int index_bits(int empties) { return empties + 3; }

    std::vector<Slot> entries_ = std::vector<Slot>(std::size_t{1} << index_bits(kMostEmpties));
    std::uint32_t epoch_ = 0;
};

}  // namespace outflank
