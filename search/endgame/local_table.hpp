#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/board.hpp"
#include "engine/move.hpp"

namespace outflank {

/// One thread's proved bounds for the sorted band. Transpositions there are near each other in
/// time, so a table small enough for the cache, with one slot a board and no lock, finds most.
class LocalTable {
public:
    struct Entry {
        Board board{kAllSquares, kAllSquares};
        std::int8_t lower = 0;
        std::int8_t upper = 0;
        Move move = Move::pass();
        std::uint32_t epoch = 0;
    };

    [[nodiscard]] Entry& slot_for(Board board) { return entries_[board.hash() >> (64 - kBits)]; }

    [[nodiscard]] bool holds(const Entry& entry, Board board) const {
        return entry.board == board && entry.epoch == epoch_;
    }

    void store(Entry& entry, Board board, Discs lower, Discs upper, Move move) const {
        entry = {board, static_cast<std::int8_t>(lower.count()),
                 static_cast<std::int8_t>(upper.count()), move, epoch_};
    }

    void forget() {
        if (++epoch_ == 0) std::fill(entries_.begin(), entries_.end(), Entry{});
    }

private:
    static constexpr int kBits = 13;

    std::vector<Entry> entries_ = std::vector<Entry>(std::size_t{1} << kBits);
    std::uint32_t epoch_ = 0;
};

}  // namespace outflank
