#include "engine/kernels/kernels.hpp"

#include "engine/kernels/dispatch.hpp"

namespace outflank {

OUTFLANK_ON_EACH_PATH(const Kernels& kernels(FlipRule rule))

const Kernels& kernels_for(Cpu cpu, FlipRule rule) {
    return OUTFLANK_DISPATCH(cpu, kernels)(rule);
}

}  // namespace outflank
