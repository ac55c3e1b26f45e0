#pragma once

#include <cstdint>

#include "engine/cpu.hpp"
#include "engine/position.hpp"

namespace outflank {

/// The leaves of the game tree `plies` deep. A pass is a ply, and a finished game is one leaf.
[[nodiscard]] std::uint64_t perft(const Position& position, int plies, Cpu cpu);

}  // namespace outflank
