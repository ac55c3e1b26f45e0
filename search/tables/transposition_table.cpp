#include "search/tables/transposition_table.hpp"

#include <algorithm>
#include <limits>

#include "search/tuning.hpp"

namespace outflank {
namespace {

/// In buckets. Splitting a segment takes about a tenth of a millisecond.
constexpr std::size_t kLeastSegmentSize = 4096;
/// One huge page, at most.
constexpr std::size_t kFirstSegments = 4;
/// The hash picks one new entry of so many to be counted, so that threads seldom meet at the count.
constexpr std::size_t kEntriesPerSample = 256;

/// What to keep when a board is found again.
TableEntry merged(TableEntry old, TableEntry fresh) {
    if (fresh.draft == old.draft) {
        // Selective searches can contradict each other; then the newer one stands alone.
        if (old.lower > fresh.upper || old.upper < fresh.lower) return fresh;
        if (old.lower > fresh.lower) fresh.move = old.move;
        fresh.lower = std::max(fresh.lower, old.lower);
        fresh.upper = std::min(fresh.upper, old.upper);
    } else if (old.draft.depth > fresh.draft.depth || old.draft.covers(fresh.draft)) {
        std::swap(old, fresh);
    }
    if (fresh.move.is_pass()) fresh.move = old.move;
    return fresh;
}

}  // namespace

TranspositionTable::TranspositionTable(std::size_t bytes)
    : memory_{bytes},
      buckets_{memory_.as<Bucket>()},
      segment_count_{std::bit_floor(std::max<std::size_t>(buckets_.size() / kLeastSegmentSize, 1))},
      segment_size_{buckets_.size() / segment_count_},
      segments_in_use_{std::min(kFirstSegments, segment_count_)} {}

void TranspositionTable::begin_search() {
    if (search_ >= std::numeric_limits<std::uint32_t>::max() - 1) {
        for (Bucket& bucket : buckets_) {
            for (Slot& slot : bucket.slots) slot.search = 0;
        }
        search_ = oldest_valid_search_ = 1;
    }
    ++search_;
    recent_entries_ = recent_entries_ / 2;
}

void TranspositionTable::forget() {
    oldest_valid_search_ = search_ + 1;
    recent_entries_ = 0;
    segments_in_use_ = std::min(kFirstSegments, segment_count_);
}

void TranspositionTable::touch_pages(std::size_t expected_entries) {
    constexpr std::size_t kBucketsPerPage = 4096 / sizeof(Bucket);
    const std::size_t end = std::min(expected_entries, buckets_.size());
    // Only a write gets a page of its own. This one leaves the entry as it is.
    for (; buckets_touched_ < end; buckets_touched_ += kBucketsPerPage) {
        buckets_[buckets_touched_].slots.front().sequence.fetch_add(2, std::memory_order_relaxed);
    }
}

std::size_t TranspositionTable::bytes_in_use() const {
    return segments_in_use_ * segment_size_ * sizeof(Bucket);
}

std::uint64_t TranspositionTable::pack(TableEntry entry) {
    return std::bit_cast<std::uint64_t>(
        Packed{.lower = static_cast<std::int16_t>(entry.lower.count()),
               .upper = static_cast<std::int16_t>(entry.upper.count()),
               .depth = static_cast<std::uint8_t>(entry.draft.depth.count()),
               .confidence = entry.draft.confidence,
               .move = entry.move,
               .reserve = static_cast<std::uint8_t>(entry.draft.reserve.count())});
}

TranspositionTable::Slot& TranspositionTable::place_for(Board board) const {
    // The oldest gives way, and then the shallowest.
    const auto worth = [this](const Slot& slot) -> std::uint64_t {
        const std::uint64_t search = slot.search.load(std::memory_order_relaxed);
        if (search < oldest_valid_search_) return 0;
        const Depth depth = unpack(slot.entry.load(std::memory_order_relaxed)).draft.depth;
        return (search << 8) + depth.count();
    };
    auto& [first, second] = bucket_of(board).slots;
    if (holds(first, board)) return first;
    return holds(second, board) || worth(second) < worth(first) ? second : first;
}

void TranspositionTable::store(Board board, TableEntry entry) {
    const bool is_new = write(place_for(board), board, entry, search_);
    if (!is_new || board.hash() % kEntriesPerSample != 0) return;
    const std::size_t wanted_slots =
        (recent_entries_ += kEntriesPerSample) * tuning::kSlotsPerEntry;
    if (wanted_slots * sizeof(Slot) > bytes_in_use()) grow();
}

bool TranspositionTable::write(Slot& slot, Board board, TableEntry entry, std::uint32_t search) {
    std::uint32_t sequence = slot.sequence.load(std::memory_order_relaxed) & ~1U;
    if (!slot.sequence.compare_exchange_strong(sequence, sequence + 1, std::memory_order_acquire)) {
        return false;
    }
    const bool is_known = holds(slot, board);
    if (is_known) entry = merged(unpack(slot.entry.load(std::memory_order_relaxed)), entry);
    slot.mover.store(board.mover.bits(), std::memory_order_release);
    slot.opponent.store(board.opponent.bits(), std::memory_order_release);
    slot.entry.store(pack(entry), std::memory_order_release);
    slot.search.store(search, std::memory_order_release);
    slot.sequence.store(sequence + 2, std::memory_order_release);
    return !is_known;
}

void TranspositionTable::grow() {
    if (segments_in_use_ == segment_count_ || is_growing_.exchange(true)) return;
    if (const std::size_t fresh = segments_in_use_; fresh < segment_count_) {
        // Until a board has been moved it is not found, which costs only time.
        segments_in_use_ = fresh + 1;
        const std::size_t source = fresh - std::bit_floor(fresh);
        for (Bucket& bucket : buckets_.subspan(source * segment_size_, segment_size_)) {
            for (Slot& slot : bucket.slots) move_if_misplaced(bucket, slot);
        }
    }
    is_growing_ = false;
}

void TranspositionTable::move_if_misplaced(const Bucket& bucket, Slot& slot) {
    std::uint32_t sequence = slot.sequence.load(std::memory_order_acquire) & ~1U;
    const std::uint32_t search = slot.search.load(std::memory_order_acquire);
    if (search < oldest_valid_search_) return;
    const Board board{Bitboard{slot.mover.load(std::memory_order_acquire)},
                      Bitboard{slot.opponent.load(std::memory_order_acquire)}};
    // The lock is had only if nobody has written since the board was read.
    if (&bucket_of(board) == &bucket ||
        !slot.sequence.compare_exchange_strong(sequence, sequence + 1, std::memory_order_acquire)) {
        return;
    }
    const TableEntry entry = unpack(slot.entry.load(std::memory_order_relaxed));
    slot.search.store(0, std::memory_order_release);
    slot.sequence.store(sequence + 2, std::memory_order_release);
    write(place_for(board), board, entry, search);
}

}  // namespace outflank
