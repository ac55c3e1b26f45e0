#include "eval/error_model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace outflank {

ErrorModel::Terms ErrorModel::terms_of(Comparison comparison) {
    const double empties = comparison.empties;
    const double shallow = comparison.shallow.count();
    // Solves are sampled only up to about 20 empties, so their terms must extrapolate tamely.
    if (comparison.reaches_end()) return {1, std::log(empties), shallow / empties, 0, 0};
    const double stage = empties / kWipeOut.count();
    const double gap = (comparison.deep - comparison.shallow).count();
    return {1, stage, stage * stage, std::log1p(shallow), std::log(gap)};
}

Score ErrorModel::deviation(Comparison comparison) const {
    const Terms terms = terms_of(comparison);
    const Terms& factors = comparison.reaches_end() ? endgame : midgame;
    const double discs =
        std::exp(std::inner_product(terms.begin(), terms.end(), factors.begin(), 0.0));
    return Score{static_cast<int>(std::min<double>(discs, kWipeOut.count()) * kUnitsPerDisc)};
}

}  // namespace outflank
