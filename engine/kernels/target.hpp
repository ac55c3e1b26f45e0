// Hot code is written once, between OUTFLANK_TARGET_BEGIN and OUTFLANK_TARGET_END, and compiled
// once for each CPU path into that path's namespace. Other sources see the scalar form.
//
// The instruction set is switched on for those regions alone, not by compiler flags. So an inline
// function from any other header, the standard library's included, is never emitted with
// instructions that an older processor lacks, whichever copy the linker keeps. Two rules follow:
// include nothing inside a region, and give it no static object that needs run-time initialising.
#pragma once

#if defined(OUTFLANK_TARGET_AVX512)
#define OUTFLANK_TARGET avx512
#define OUTFLANK_FEATURES "popcnt,lzcnt,bmi,bmi2,avx2,avx512f,avx512vl,avx512bw,avx512dq,avx512cd"
#elif defined(OUTFLANK_TARGET_AVX2)
#define OUTFLANK_TARGET avx2
#define OUTFLANK_FEATURES "popcnt,lzcnt,bmi,bmi2,avx2"
#elif defined(OUTFLANK_TARGET_NEON)
#define OUTFLANK_TARGET neon  // every aarch64 processor has it, so nothing is switched on
#elif defined(OUTFLANK_TARGET_SIMD128)
#define OUTFLANK_TARGET simd128  // a WebAssembly module has it throughout or not at all
#else
#define OUTFLANK_TARGET scalar
#endif

#ifdef OUTFLANK_FEATURES
#define OUTFLANK_VECTOR_BYTES 32
#else
#define OUTFLANK_VECTOR_BYTES 16
#endif

/// For kernels. The search is so large that the compiler would otherwise give up inlining them.
/// Scalar kernels and checked builds are too bulky for that to pay.
#if (defined(OUTFLANK_FEATURES) || defined(OUTFLANK_TARGET_NEON) || \
     defined(OUTFLANK_TARGET_SIMD128)) &&                           \
    defined(NDEBUG)
#define OUTFLANK_INLINE [[gnu::always_inline]] inline
#else
#define OUTFLANK_INLINE inline
#endif

#define OUTFLANK_PRAGMA_TEXT(...) _Pragma(#__VA_ARGS__)
#define OUTFLANK_PRAGMA(...) OUTFLANK_PRAGMA_TEXT(__VA_ARGS__)

#if !defined(OUTFLANK_FEATURES)
#define OUTFLANK_FEATURES_ON
#define OUTFLANK_FEATURES_OFF
#elif defined(__clang__)
#define OUTFLANK_FEATURES_ON \
    OUTFLANK_PRAGMA(         \
        clang attribute push(__attribute__((target(OUTFLANK_FEATURES))), apply_to = function))
#define OUTFLANK_FEATURES_OFF OUTFLANK_PRAGMA(clang attribute pop)
#else
#define OUTFLANK_FEATURES_ON \
    OUTFLANK_PRAGMA(GCC push_options) OUTFLANK_PRAGMA(GCC target(OUTFLANK_FEATURES))
#define OUTFLANK_FEATURES_OFF OUTFLANK_PRAGMA(GCC pop_options)
#endif

#define OUTFLANK_TARGET_BEGIN OUTFLANK_FEATURES_ON namespace outflank::OUTFLANK_TARGET {
#define OUTFLANK_TARGET_END \
    }                       \
    OUTFLANK_FEATURES_OFF
