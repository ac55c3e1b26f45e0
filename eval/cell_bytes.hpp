// A cell's weights as vectors of bytes. Start-up goes through a million cells.
#pragma once

#include <cstdint>
#include <cstring>

#include "eval/network.hpp"

namespace outflank {

/// Unsigned, because sums may wrap on the way.
using CellBytes = std::uint8_t __attribute__((vector_size(16)));
inline constexpr int kWeightsPerVector = sizeof(CellBytes);

[[nodiscard]] inline CellBytes load_bytes(const void* source) {
    CellBytes bytes;
    std::memcpy(&bytes, source, sizeof bytes);
    return bytes;
}

inline void store_bytes(void* target, CellBytes bytes) {
    std::memcpy(target, &bytes, sizeof bytes);
}

[[nodiscard]] inline CellBytes each_byte(int value) {
    return CellBytes{} + static_cast<std::uint8_t>(value);
}

[[nodiscard]] inline CellBytes larger(CellBytes a, CellBytes b) {
    return a > b ? a : b;
}

[[nodiscard]] inline CellBytes smaller(CellBytes a, CellBytes b) {
    return a < b ? a : b;
}

}  // namespace outflank
