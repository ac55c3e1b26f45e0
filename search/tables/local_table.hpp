#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/board.hpp"

namespace outflank {

/// One thread's proved bounds below the deep band. Transpositions there are near each other in
/// time, so a table small enough for the cache, with one slot a board and no lock, finds most.
/// Up to 12, each number of empties has slots of its own, or small nodes would evict the large.
class LocalTable {
public:
    /// The answer to one of the solver's questions: see bounds.hpp.
    struct Slot {
        Board board{kAllSquares, kAllSquares};
        std::uint32_t epoch = 0;
        std::int8_t bound = 0;
        bool is_lower = false;
        std::uint16_t maker = 0;
    };

    struct Promise {
        bool is_new;
        std::uint16_t maker;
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
        slot = {board, epoch_, static_cast<std::int8_t>(bound.count()), bound > alpha};
    }

    /// Stores an upper bound that is yet to be proved, unless the table has one as good. Which of
    /// the two it is cannot be predicted, so nothing here branches.
    [[nodiscard]] Promise promise(Board board, Discs bound, std::uint16_t maker) {
        Slot& slot = slot_for(board, board.empties());
        const std::uint64_t differences =
            ((slot.board.mover ^ board.mover) | (slot.board.opponent ^ board.opponent)).bits() |
            (slot.epoch ^ epoch_) | static_cast<unsigned>(slot.is_lower) |
            static_cast<unsigned>(Discs{slot.bound} > bound);
        const Promise promise{differences != 0, slot.maker};
        // The first slot belongs to no board.
        const auto place = (&slot - entries_.data()) * static_cast<int>(promise.is_new);
        entries_[place] = {board, epoch_, static_cast<std::int8_t>(bound.count()), false, maker};
        return promise;
    }

    void revoke(Board board) {
        Slot& slot = slot_for(board, board.empties());
        if (slot.board == board) slot = {};
    }

    void forget() {
        if (++epoch_ == 0) std::fill(entries_.begin(), entries_.end(), Slot{});
    }

private:
    static constexpr int kMostBits = 16;

    /// The highest is always set, so each number of empties has the slots that the fewer lack.
    static int index_bits(int empties) { return std::min(empties + 3, kMostBits); }

    std::vector<Slot> entries_ = std::vector<Slot>(std::size_t{1} << kMostBits);
    std::uint32_t epoch_ = 0;
};

}  // namespace outflank
