#include "search/tables/transposition_table.hpp"

#include <algorithm>
#include <limits>

namespace outflank {
namespace {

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
    : memory_{bytes}, buckets_{memory_.as<Bucket>()} {}

void TranspositionTable::begin_search(std::size_t expected_entries) {
    if (search_ >= std::numeric_limits<std::uint32_t>::max() - 1) {
        for (Bucket& bucket : buckets_) {
            for (Slot& slot : bucket.slots) slot.search = 0;
        }
        search_ = oldest_valid_search_ = 1;
    }
    ++search_;
    // Growing moves every board to another bucket, so the part in use never shrinks back.
    const std::uint64_t most = std::min<std::uint64_t>(buckets_.size(), std::uint64_t{1} << 32);
    buckets_in_use_ = std::clamp<std::uint64_t>(expected_entries, buckets_in_use_, most);
}

void TranspositionTable::forget() {
    oldest_valid_search_ = search_ + 1;
    buckets_in_use_ = 1;
}

void TranspositionTable::touch_pages(std::size_t expected_entries) {
    constexpr std::size_t kBucketsPerPage = 4096 / sizeof(Bucket);
    const std::size_t end = std::min(expected_entries, buckets_.size());
    // Only a write gets a page of its own. This one leaves the entry as it is.
    for (; buckets_touched_ < end; buckets_touched_ += kBucketsPerPage) {
        buckets_[buckets_touched_].slots.front().sequence.fetch_add(2, std::memory_order_relaxed);
    }
}

std::uint64_t TranspositionTable::pack(TableEntry entry) {
    return std::bit_cast<std::uint64_t>(
        Packed{.lower = static_cast<std::int16_t>(entry.lower.count()),
               .upper = static_cast<std::int16_t>(entry.upper.count()),
               .depth = static_cast<std::uint8_t>(entry.draft.depth.count()),
               .confidence = entry.draft.confidence,
               .move = entry.move,
               .unused = 0});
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
    Slot& slot = place_for(board);
    std::uint32_t sequence = slot.sequence.load(std::memory_order_relaxed) & ~1U;
    if (!slot.sequence.compare_exchange_strong(sequence, sequence + 1, std::memory_order_acquire)) {
        return;
    }
    if (holds(slot, board)) {
        entry = merged(unpack(slot.entry.load(std::memory_order_relaxed)), entry);
    }
    slot.mover.store(board.mover.bits(), std::memory_order_release);
    slot.opponent.store(board.opponent.bits(), std::memory_order_release);
    slot.entry.store(pack(entry), std::memory_order_release);
    slot.search.store(search_, std::memory_order_release);
    slot.sequence.store(sequence + 2, std::memory_order_release);
}

}  // namespace outflank
