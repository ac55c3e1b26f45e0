#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "formats/record.hpp"
#include "player/effort.hpp"
#include "search/result.hpp"

namespace outflank {

/// What is asked of each position.
struct Question {
    Effort effort;
    /// From so many empties the effort has no limit.
    std::optional<int> exact_empties;
    bool all_moves = false;
    bool win_loss_draw = false;
    Bounds window;

    [[nodiscard]] bool may_estimate() const {
        return effort.has_limit() || effort.limits.confidence;
    }
    [[nodiscard]] Request about(const Position& position) const;
};

struct Solution {
    std::int64_t index;
    Position position;
    Result result;

    /// The moves whose scores are proved.
    [[nodiscard]] std::vector<formats::Answer> answers() const;
};

/// How the answers that a file states differ from what was proved, if they do.
[[nodiscard]] std::optional<std::string> contradiction(const Result& result,
                                                       std::span<const formats::Answer> stated);

/// "+6" for one value, else ">=+6", "<=-2" or "+2..+8".
[[nodiscard]] std::string describe(Bounds bounds);

}  // namespace outflank
