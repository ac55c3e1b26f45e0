#include "engine/cpu.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace outflank {

std::string_view name_of(Cpu cpu) {
    constexpr std::array<std::string_view, kCpus.size()> kNames{"scalar", "avx2", "avx512", "neon",
                                                                "simd128"};
    return kNames[static_cast<int>(cpu)];
}

bool can_run(Cpu cpu) {
#ifdef OUTFLANK_HAS_X86_PATHS
    // These match the features in kernels/target.hpp. Every processor with BMI2 has LZCNT.
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512cd");
    if (cpu == Cpu::Avx2) return avx2;
    if (cpu == Cpu::Avx512) return avx2 && avx512;
#elif defined(OUTFLANK_HAS_NEON_PATH)
    if (cpu == Cpu::Neon) return true;
#endif
#ifdef OUTFLANK_HAS_SIMD128_PATH
    return cpu == Cpu::Simd128;
#else
    return cpu == Cpu::Scalar;
#endif
}

void require_runnable(Cpu cpu) {
    if (can_run(cpu)) return;
    throw Error{fmt::format("the {} path cannot run on this processor; its best is {}",
                            name_of(cpu), name_of(best_cpu()))};
}

Cpu best_cpu() {
    Cpu best = Cpu::Scalar;
    for (const Cpu cpu : kCpus) {
        if (can_run(cpu)) best = cpu;
    }
    return best;
}

}  // namespace outflank
