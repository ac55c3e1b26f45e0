#include "search/tree_search.hpp"

#include "engine/kernels/dispatch.hpp"

namespace outflank {

OUTFLANK_ON_EACH_PATH(TreeSearch tree_search(FlipRule rule))

TreeSearch tree_search_for(Cpu cpu, FlipRule rule) {
    return OUTFLANK_DISPATCH(cpu, tree_search)(rule);
}

}  // namespace outflank
