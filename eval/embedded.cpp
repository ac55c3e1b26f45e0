#include "eval/embedded.hpp"

#include <cstdint>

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
    static std::string_view name##_bytes() {                                    \
        return {outflank_##name##_data, outflank_##name##_size};                \
    }

// NOLINTBEGIN(modernize-avoid-c-arrays)
OUTFLANK_EMBED(lines_weights, "lines.weights")
OUTFLANK_EMBED(chain_weights, "chain.weights")
OUTFLANK_EMBED(lines_guide, "lines.guide")
OUTFLANK_EMBED(chain_guide, "chain.guide")
OUTFLANK_EMBED(othello_book, "othello.book")
OUTFLANK_EMBED(reversi_book, "reversi.book")
OUTFLANK_EMBED(cascade_book, "cascade.book")
// NOLINTEND(modernize-avoid-c-arrays)
// clang-format on

namespace outflank {

std::string_view embedded_weights(FlipRule flip_rule) {
    return flip_rule == FlipRule::Chain ? chain_weights_bytes() : lines_weights_bytes();
}

std::string_view embedded_guide(FlipRule flip_rule) {
    return flip_rule == FlipRule::Chain ? chain_guide_bytes() : lines_guide_bytes();
}

std::string_view embedded_book(Rules rules) {
    if (rules == Rules::Cascade) return cascade_book_bytes();
    return rules == Rules::Reversi ? reversi_book_bytes() : othello_book_bytes();
}

}  // namespace outflank
