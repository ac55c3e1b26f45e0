#pragma once

#include <array>
#include <atomic>
#include <bit>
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
///
/// Only its front is in use, where entries stay in the cache and no page is cleared in vain. That
/// part grows with the entries of the last few searches, by linear hashing: one segment hands half
/// of its boards to a new one, while the other threads search on.
class TranspositionTable {
public:
    /// Throws `std::bad_alloc`.
    explicit TranspositionTable(std::size_t bytes);

    /// Ages the entries.
    void begin_search();
    /// Disowns every slot, without visiting them.
    void forget();
    /// Has the system hand over now the pages that so many entries would use, which can take a
    /// millisecond for each mebibyte.
    void touch_pages(std::size_t expected_entries);
    [[nodiscard]] std::size_t bytes_in_use() const;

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
        std::uint8_t reserve;
    };

    /// The highest bits of a hash choose a bucket in a segment, and those from the shift up choose
    /// the segment.
    static constexpr int kPlaceBits = 20;
    static constexpr int kSegmentShift = 22;

    [[nodiscard]] static std::uint64_t pack(TableEntry entry);
    [[nodiscard]] static TableEntry unpack(std::uint64_t word) {
        const auto packed = std::bit_cast<Packed>(word);
        return {Score{packed.lower}, Score{packed.upper},
                Draft{Depth{packed.depth}, packed.confidence, Depth{packed.reserve}}, packed.move};
    }

    [[nodiscard]] Bucket& bucket_of(Board board) const {
        const std::uint64_t hash = board.hash();
        const std::uint64_t in_use = segments_in_use_.load(std::memory_order_relaxed);
        const std::uint64_t half = std::bit_floor(in_use);
        const std::uint64_t wanted = (hash >> kSegmentShift) & (2 * half - 1);
        // A segment that is not yet in use has its boards in the one that it will split from.
        const std::uint64_t segment = wanted < in_use ? wanted : wanted - half;
        const std::uint64_t place = ((hash >> (64 - kPlaceBits)) * segment_size_) >> kPlaceBits;
        return buckets_[segment * segment_size_ + place];
    }
    [[nodiscard]] bool holds(const Slot& slot, Board board) const {
        return slot.mover.load(std::memory_order_acquire) == board.mover.bits() &&
               slot.opponent.load(std::memory_order_acquire) == board.opponent.bits() &&
               slot.search.load(std::memory_order_acquire) >= oldest_valid_search_;
    }
    [[nodiscard]] Slot& place_for(Board board) const;
    /// True if the slot has a new board.
    bool write(Slot& slot, Board board, TableEntry entry, std::uint32_t search);
    void grow();
    void move_if_misplaced(const Bucket& bucket, Slot& slot);

    system::Pages memory_;
    std::span<Bucket> buckets_;
    /// A power of two, so that a table that has reached its full size is filled evenly.
    std::size_t segment_count_;
    /// In buckets.
    std::size_t segment_size_;
    std::atomic<std::size_t> segments_in_use_;
    std::size_t buckets_touched_ = 0;
    std::uint32_t search_ = 1;
    std::uint32_t oldest_valid_search_ = 1;

    /// Halved at each search, so that many small ones keep to a small table.
    alignas(64) std::atomic<std::size_t> recent_entries_{0};
    std::atomic<bool> is_growing_{false};
};

}  // namespace outflank
