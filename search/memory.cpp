#include "search/memory.hpp"

#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/system/pages.hpp"

namespace outflank {
namespace {

/// The code, the unpacked weights and the book.
constexpr std::int64_t kProgramMebibytes = 104;
/// A thread's own tables, and the part of its stack that it uses.
constexpr double kMebibytesPerThread = 3.25;
#ifdef __EMSCRIPTEN__
constexpr std::size_t kStackBytes = std::size_t{1} << 20;
#else
constexpr std::size_t kStackBytes = std::size_t{8} << 20;
#endif

std::int64_t mebibytes_for(int threads) {
    return static_cast<std::int64_t>(threads * kMebibytesPerThread);
}

}  // namespace

void require_memory_for(const SearcherOptions& options, std::uint64_t bytes,
                        const SearcherOptions* replaced) {
    // A new table costs nothing until it is searched in, and by then the old one has gone.
    const std::int64_t old =
        replaced != nullptr ? replaced->hash.count() + mebibytes_for(replaced->threads) : 0;
    const std::int64_t needed = kProgramMebibytes + mebibytes_for(options.threads) +
                                std::max<std::int64_t>(options.hash.count(), old);
    const auto limit = static_cast<std::int64_t>(bytes >> 20);
    if (needed <= limit) return;
    throw Error{
        fmt::format("with {} thread{}, a hash table of {} MiB does not fit the {} MiB of memory",
                    options.threads, options.threads > 1 ? "s" : "", options.hash.count(), limit)};
}

void require_room_for_stacks(int threads) {
    std::deque<system::Pages> stacks;
    while (std::ssize(stacks) < threads - 1) stacks.emplace_back(kStackBytes);
}

}  // namespace outflank
