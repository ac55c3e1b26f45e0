#include "tools/train/descent.hpp"

#include "engine/kernels/dispatch.hpp"

namespace outflank {

OUTFLANK_ON_EACH_PATH(void descend(train::Trainer& trainer, std::span<const train::Sample> samples,
                                   const train::Stride& stride))

train::Descent train::descent_for(Cpu cpu) {
    return OUTFLANK_DISPATCH(cpu, descend);
}

}  // namespace outflank
