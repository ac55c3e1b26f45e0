#include "eval/embedded.hpp"

#include "base/embed.hpp"

// NOLINTBEGIN(modernize-avoid-c-arrays)
OUTFLANK_EMBED(lines_weights, "lines.weights")
OUTFLANK_EMBED(chain_weights, "chain.weights")
OUTFLANK_EMBED(lines_guide, "lines.guide")
OUTFLANK_EMBED(chain_guide, "chain.guide")
// NOLINTEND(modernize-avoid-c-arrays)

namespace outflank {

std::string_view embedded_weights(FlipRule flip_rule) {
    return flip_rule == FlipRule::Chain ? chain_weights_bytes() : lines_weights_bytes();
}

std::string_view embedded_guide(FlipRule flip_rule) {
    return flip_rule == FlipRule::Chain ? chain_guide_bytes() : lines_guide_bytes();
}

}  // namespace outflank
