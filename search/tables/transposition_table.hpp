#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "base/system/pages.hpp"
#include "engine/board.hpp"
#include "engine/move.hpp"
#include "search/window.hpp"

namespace outflank {

/// What an earlier search found out about a board.
struct TableEntry {
    Score lower;
    Score upper;
    Draft draft;
    /// The move that gave the lower bound; a pass if none is known.
    Move move;

    /// Of a search in `window` that returned `score`.
    [[nodiscard]] static TableEntry of(Score score, Window window, Draft draft, Move best) {
        const bool raised_alpha = score > window.alpha;
        return {.lower = raised_alpha ? score : -kInfinity,
                .upper = score < window.beta ? score : kInfinity,
                .draft = draft,
                .move = raised_alpha ? best : Move::pass()};
    }

    /// The value that a search may return without searching, if there is one.
    [[nodiscard]] std::optional<Score> settles(Window window, Draft needed) const {
        if (!draft.covers(needed)) return std::nullopt;
        if (lower >= window.beta) return lower;
        if (upper <= window.alpha) return upper;
        return std::nullopt;
    }
};

/// The transposition table that all threads share. Entries hold the whole board, so no result rests
/// on a hash, and a sequence lock keeps readers from seeing half of a write.
class TranspositionTable {
public:
    /// Throws `std::bad_alloc`.
    explicit TranspositionTable(std::size_t bytes);

    /// Ages the entries. A search expected to store few keeps to the front of the table, where
    /// its entries stay in the cache and untouched pages cost nothing.
    void begin_search(std::size_t expected_entries);
    /// Disowns every slot, without visiting them.
    void forget();
    /// Has the system hand over now the pages that such a search would use, which can take a
    /// millisecond for each mebibyte.
    void touch_pages(std::size_t expected_entries);

    void prefetch(Board board) const { __builtin_prefetch(&bucket_of(board)); }

    [[nodiscard]] std::optional<TableEntry> probe(Board board) const {
        for (const Slot& slot : bucket_of(board).slots) {
            const std::uint32_t sequence = slot.sequence.load(std::memory_order_acquire);
            if (!holds(slot, board)) continue;
            const std::uint64_t packed = slot.entry.load(std::memory_order_acquire);
            if (sequence % 2 == 0 && slot.sequence.load(std::memory_order_relaxed) == sequence) {
                return unpack(packed);
            }
        }
        return std::nullopt;
    }

    /// May drop the entry if the table holds a more thorough one, or another thread is writing.
    void store(Board board, TableEntry entry);

private:
    struct Slot {
        std::atomic<std::uint64_t> mover;
        std::atomic<std::uint64_t> opponent;
        std::atomic<std::uint64_t> entry;
        /// The number of the search that last wrote here.
        std::atomic<std::uint32_t> search;
        /// Odd during a write.
        std::atomic<std::uint32_t> sequence;
    };
    struct alignas(64) Bucket {
        std::array<Slot, 2> slots;
    };
    struct Packed {
        std::int16_t lower;
        std::int16_t upper;
        std::uint8_t depth;
        Confidence confidence;
        Move move;
        std::uint8_t unused;
    };

    [[nodiscard]] static std::uint64_t pack(TableEntry entry);
    [[nodiscard]] static TableEntry unpack(std::uint64_t word) {
        const auto packed = std::bit_cast<Packed>(word);
        return {Score{packed.lower}, Score{packed.upper},
                Draft{Depth{packed.depth}, packed.confidence}, packed.move};
    }

    [[nodiscard]] Bucket& bucket_of(Board board) const {
        return buckets_[((board.hash() >> 32) * buckets_in_use_) >> 32];
    }
    [[nodiscard]] bool holds(const Slot& slot, Board board) const {
        return slot.mover.load(std::memory_order_acquire) == board.mover.bits() &&
               slot.opponent.load(std::memory_order_acquire) == board.opponent.bits() &&
               slot.search.load(std::memory_order_acquire) >= oldest_valid_search_;
    }
    [[nodiscard]] Slot& place_for(Board board) const;

    system::Pages memory_;
    std::span<Bucket> buckets_;
    std::uint64_t buckets_in_use_ = 1;
    std::size_t buckets_touched_ = 0;
    std::uint32_t search_ = 1;
    std::uint32_t oldest_valid_search_ = 1;
};

}  // namespace outflank
