// What this process may use of the machine.
#pragma once

#include <cstdint>

namespace outflank::system {

/// The cores allowed by the processor affinity and any container quota; at least 1.
[[nodiscard]] int usable_cores();

/// The bytes allowed by the installed memory, any container limit and `ulimit -v`.
[[nodiscard]] std::uint64_t usable_memory();

}  // namespace outflank::system
