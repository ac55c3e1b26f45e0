#pragma once

#include <cstdint>

#include "engine/cpu.hpp"
#include "engine/rules.hpp"

namespace outflank {

/// The kernels of one CPU path and flip rule, for callers that choose the path at run time.
/// The search inlines them instead.
struct Kernels {
    Bitboard (*legal_moves)(Board);
    Bitboard (*flips)(Board, Square);
    Discs (*last_move_margin)(Board, Square);
    Bitboard (*stable_opponent_discs)(Board);
    std::uint64_t (*perft)(Board, int plies);
};

/// Throws `Error` if this processor cannot run the path.
[[nodiscard]] const Kernels& kernels_for(Cpu cpu, FlipRule rule);

}  // namespace outflank
