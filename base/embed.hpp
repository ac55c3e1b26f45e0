// OUTFLANK_EMBED(name, file) puts a file of OUTFLANK_DEFAULTS_DIR in the binary, as `name_bytes()`.
#pragma once

#include <cstdint>
#include <string_view>

#ifdef __EMSCRIPTEN__

#include "base/system/files.hpp"

// Nobody should wait for the files of rules that they do not play. So the host fetches each, and
// puts it in the module's file system before its first use.
#define OUTFLANK_EMBED(name, file)                                                        \
    inline std::string_view name##_bytes() {                                              \
        static const std::string bytes = outflank::system::read_file(file, SIZE_MAX / 2); \
        return bytes;                                                                     \
    }

#else

// How each object format opens and closes a section of constants, and spells a hidden C name.
#if defined(__APPLE__)
#define OUTFLANK_CONSTANTS(text) ".const\n" text ".text\n"
#define OUTFLANK_LABEL(name) ".private_extern _" name "\n_" name ":\n"
#elif defined(_WIN32)
#define OUTFLANK_CONSTANTS(text) ".section .rdata,\"dr\"\n" text ".text\n"
#define OUTFLANK_LABEL(name) ".globl " name "\n" name ":\n"
#else
#define OUTFLANK_CONSTANTS(text) ".pushsection .rodata\n" text ".popsection\n"
#define OUTFLANK_LABEL(name) ".globl " name "\n.hidden " name "\n" name ":\n"
#endif

// The assembler copies the file in: as a C++ array it would take minutes to compile.
// clang-format off
#define OUTFLANK_EMBED(name, file)                                              \
    asm(OUTFLANK_CONSTANTS(".balign 8\n"                                        \
        OUTFLANK_LABEL("outflank_" #name "_size") ".quad 2f - 1f\n"             \
        OUTFLANK_LABEL("outflank_" #name "_data")                               \
        "1: .incbin \"" OUTFLANK_DEFAULTS_DIR "/" file "\"\n2:\n"));            \
    extern "C" const std::uint64_t outflank_##name##_size;                      \
    extern "C" const char outflank_##name##_data[];                             \
    inline std::string_view name##_bytes() {                                    \
        return {outflank_##name##_data, outflank_##name##_size};                \
    }
// clang-format on

#endif
