#include "tools/train/descent.hpp"

#include "engine/kernels/dispatch.hpp"

namespace outflank {

OUTFLANK_ON_EACH_PATH(void assess(train::StageInTraining& stage,
                                  std::span<const train::Sample> samples,
                                  std::span<train::Lesson> lessons, float pace))
OUTFLANK_ON_EACH_PATH(void correct(train::CellTable& table, train::SourceRange sources,
                                   std::span<const train::Lesson> lessons, float step))
OUTFLANK_ON_EACH_PATH(void confine(train::StageInTraining& stage))

train::Descent train::descent_for(Cpu cpu) {
    return {OUTFLANK_DISPATCH(cpu, assess), OUTFLANK_DISPATCH(cpu, correct),
            OUTFLANK_DISPATCH(cpu, confine)};
}

}  // namespace outflank
