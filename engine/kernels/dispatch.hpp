// From a CPU path chosen at run time to the code compiled for it.
#pragma once

#include "engine/cpu.hpp"

/// Declares a function that is defined once in each path's namespace.
#define OUTFLANK_ON_EACH_PATH(...) \
    namespace scalar {             \
    __VA_ARGS__;                   \
    }                              \
    namespace avx2 {               \
    __VA_ARGS__;                   \
    }                              \
    namespace avx512 {             \
    __VA_ARGS__;                   \
    }                              \
    namespace neon {               \
    __VA_ARGS__;                   \
    }                              \
    namespace simd128 {            \
    __VA_ARGS__;                   \
    }

/// That function on the path `cpu`. Throws `Error` if this processor cannot run the path.
#ifdef OUTFLANK_HAS_X86_PATHS
#define OUTFLANK_DISPATCH(cpu, function)                            \
    (require_runnable(cpu), (cpu) == Cpu::Avx512 ? avx512::function \
                            : (cpu) == Cpu::Avx2 ? avx2::function   \
                                                 : scalar::function)
#elif defined(OUTFLANK_HAS_NEON_PATH)
#define OUTFLANK_DISPATCH(cpu, function) \
    (require_runnable(cpu), (cpu) == Cpu::Neon ? neon::function : scalar::function)
#elif defined(OUTFLANK_HAS_SIMD128_PATH)
#define OUTFLANK_DISPATCH(cpu, function) (require_runnable(cpu), simd128::function)
#else
#define OUTFLANK_DISPATCH(cpu, function) (require_runnable(cpu), scalar::function)
#endif
