// The CPU paths, and which of them this processor runs.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace outflank {

enum class Cpu : std::uint8_t { Scalar, Avx2, Avx512, Neon, Simd128 };

/// Of those that a processor runs, the last is the fastest.
inline constexpr std::array kCpus{Cpu::Scalar, Cpu::Avx2, Cpu::Avx512, Cpu::Neon, Cpu::Simd128};

[[nodiscard]] std::string_view name_of(Cpu cpu);

/// Whether this binary holds the path and this processor can run it.
[[nodiscard]] bool can_run(Cpu cpu);
/// Throws `Error` unless `can_run`.
void require_runnable(Cpu cpu);

[[nodiscard]] Cpu best_cpu();

}  // namespace outflank
