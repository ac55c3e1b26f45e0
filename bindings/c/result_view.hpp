#pragma once

#include <vector>

#include "bindings/c/outflank.h"
#include "search/result.hpp"

namespace outflank::api {

[[nodiscard]] inline int code_of(Move move) {
    return move.is_pass() ? OUTFLANK_PASS : move.square().index();
}

/// Owns what an `outflank_result` points to.
class ResultView {
public:
    const outflank_result* show(const Result& result);

private:
    std::vector<std::vector<int>> pvs_;
    std::vector<outflank_line> lines_;
    outflank_result result_{};
};

}  // namespace outflank::api
