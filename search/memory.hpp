// Whether a searcher fits. It is asked beforehand, since a container answers too much use by ending
// the process, and a thread that finds no room for its stack does so in the middle of a game.
#pragma once

#include <cstdint>

#include "search/searcher.hpp"

namespace outflank {

/// Throws `Error` unless the options fit so many bytes, along with the rest of the program. The
/// searcher that they replace, if any, lives until the new one stands.
void require_memory_for(const SearcherOptions& options, std::uint64_t bytes,
                        const SearcherOptions* replaced = nullptr);

/// Throws `std::bad_alloc` unless the helpers' stacks would fit the address space that is left.
void require_room_for_stacks(int threads);

}  // namespace outflank
