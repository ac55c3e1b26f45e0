#include "eval/embedded.hpp"

#include <cstdint>

// The assembler copies the file in: as a C++ array it would take minutes to compile.
#define OUTFLANK_EMBED(name, file)                                                     \
    asm(".pushsection .rodata\n"                                                       \
        ".balign 8\n"                                                                  \
        ".globl " #name "_size, " #name "_data\n" #name "_size: .quad 2f - 1f\n" #name \
        "_data:\n"                                                                     \
        "1: .incbin \"" OUTFLANK_DEFAULTS_DIR "/" file                                 \
        "\"\n"                                                                         \
        "2: .popsection\n");                                                           \
    extern "C" const std::uint64_t name##_size;                                        \
    extern "C" const char name##_data[]

// NOLINTBEGIN(modernize-avoid-c-arrays)
OUTFLANK_EMBED(outflank_lines, "lines.weights");
OUTFLANK_EMBED(outflank_chain, "chain.weights");
OUTFLANK_EMBED(outflank_lines_guide, "lines.guide");
OUTFLANK_EMBED(outflank_chain_guide, "chain.guide");
// NOLINTEND(modernize-avoid-c-arrays)

namespace outflank {

std::string_view embedded_weights(FlipRule flip_rule) {
    if (flip_rule == FlipRule::Chain) return {outflank_chain_data, outflank_chain_size};
    return {outflank_lines_data, outflank_lines_size};
}

std::string_view embedded_guide(FlipRule flip_rule) {
    if (flip_rule == FlipRule::Chain) return {outflank_chain_guide_data, outflank_chain_guide_size};
    return {outflank_lines_guide_data, outflank_lines_guide_size};
}

}  // namespace outflank
