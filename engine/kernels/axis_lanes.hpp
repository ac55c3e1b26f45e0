// Four bitboards, one for each axis. Code for all paths passes them by reference, since only some
// have a register for them.
#pragma once

#include <cstdint>

#include "engine/kernels/geometry.hpp"

namespace outflank {

/// The compiler's vector type, so that the operators work lane by lane.
using Lanes = std::uint64_t __attribute__((vector_size(32)));

inline constexpr Lanes kAxisSteps{kAxes[0].shift(), kAxes[1].shift(), kAxes[2].shift(),
                                  kAxes[3].shift()};
inline constexpr Lanes kAxisInteriors{kAxes[0].interior.bits(), kAxes[1].interior.bits(),
                                      kAxes[2].interior.bits(), kAxes[3].interior.bits()};

}  // namespace outflank
